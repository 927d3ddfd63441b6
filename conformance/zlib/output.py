# The compressed bytes are those of zlib itself.
# level: detail
# needs: exceptions, generator-expressions, import zlib, builtin Exception, builtin eval, builtin len, builtin range, builtin repr, builtin str, builtin type
# exercises: zlib_compress_impl
# since: 3.11
import zlib
data = " ".join(str(number * number) for number in range(3000)).encode()
for level, wbits in (1, 15), (6, -9), (9, 31):
    packed = zlib.compress(data, level, wbits)
    print(len(packed), zlib.crc32(packed), zlib.adler32(packed), zlib.decompress(packed, wbits) == data)
for source in r"""
zlib.decompress(b"nonsense")
zlib.decompress(zlib.compress(data)[:-1])
zlib.compress(b"", 10)
""".strip().splitlines():
    try:
        print(source, "->", repr(eval(source)))
    except Exception as error:
        print(source, "->", type(error).__name__, error)
