# The decompressor recognises both containers, and learns the check from the header.
# level: language
# needs: keyword-arguments, call-unpacking, bytes, import lzma
# exercises: Compressor_new, _lzma_LZMADecompressor_impl
# since: 3.9
import lzma
for options in {}, {"check": lzma.CHECK_SHA256}, {"format": lzma.FORMAT_ALONE}:
    d = lzma.LZMADecompressor()
    before = d.check == lzma.CHECK_UNKNOWN
    print(before, d.decompress(lzma.compress(b"text", preset=0, **options)), d.check, d.eof)
