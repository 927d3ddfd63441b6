# Threads can share a compressor, which serves one at a time.
# level: detail
# needs: lambda, keyword-arguments, comprehensions, bytes, import threading, import zlib, builtin range
# exercises: zlib_Compress_compress_impl
# since: 3.9
import threading, zlib
compressor, block, pieces = zlib.compressobj(), b"x" * 100_000, []
threads = [threading.Thread(target=lambda: pieces.append(compressor.compress(block))) for _ in range(4)]
pieces.append(compressor.compress(b""))
for thread in threads:
    thread.start()
for thread in threads:
    thread.join()
print(zlib.decompress(b"".join(pieces) + compressor.flush()) == block * 4)
