# Values, counts and buffers that do not fit.
# level: detail
# needs: exceptions, import struct, builtin Exception, builtin eval, builtin repr, builtin type
# exercises: s_pack_internal
# since: 3.12
from struct import *
for source in r"""
pack("b", 128)
pack("<Q", -1)
pack("i", 1.0)
pack("2i", 1)
pack("c", b"ab")
pack("<f", 1e39)
unpack("h", b"a")
unpack_from("h", b"abc", -1)
pack_into("i", bytearray(4), 1, 0)
iter_unpack("h", b"abc")
list(iter_unpack("<h", b"abcd"))
""".strip().splitlines():
    try:
        print(source, "->", repr(eval(source)))
    except Exception as error:
        print(source, "->", type(error).__name__, error)
