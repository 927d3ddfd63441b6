# bzip2 compresses to the bytes that libbzip2 gives.
# level: detail
# needs: bytes, import bz2
# exercises: _bz2_BZ2Compressor_flush_impl
# since: 3.9
import bz2
print(bz2.compress(b"").hex())
print(bz2.compress(b"the rain in spain " * 9, 5).hex())
