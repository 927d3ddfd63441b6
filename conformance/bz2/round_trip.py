# What a bzip2 compressor is given piece by piece comes back whole.
# level: language
# needs: bytes, slices, import bz2, builtin memoryview
# exercises: _bz2_BZ2Compressor_compress_impl, _bz2_BZ2Decompressor_decompress_impl
# since: 3.9
import bz2
c = bz2.BZ2Compressor(1)
data = c.compress(b"ab" * 500) + c.compress(memoryview(b"cd")) + c.flush()
print(data[:4], bz2.decompress(data) == b"ab" * 500 + b"cd")
