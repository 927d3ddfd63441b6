# A limit leaves input unconsumed, and what follows the end is unused.
# level: detail
# needs: keyword-arguments, exceptions, bytes, import zlib, builtin Exception, builtin eval, builtin repr, builtin type
# exercises: zlib_Decompress_decompress_impl
# since: 3.9
import zlib
compressor = zlib.compressobj(zdict=b"abc")
packed = compressor.compress(b"abc" * 9) + compressor.flush() + b"extra"
stream = zlib.decompressobj(zdict=b"abc")
print(stream.decompress(packed, 4), stream.unconsumed_tail, stream.eof)
print(stream.copy().flush(), stream.decompress(stream.unconsumed_tail), stream.unused_data, stream.eof)
for source in r"""
zlib.decompressobj().decompress(packed)
compressor.compress(b"more")
""".strip().splitlines():
    try:
        print(source, "->", repr(eval(source)))
    except Exception as error:
        print(source, "->", type(error).__name__, error)
