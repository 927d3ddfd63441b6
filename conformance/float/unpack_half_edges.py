# Halves unpack exactly, in either byte order.
# level: detail
# needs: bytes, import struct, builtin bytes
# exercises: PyFloat_Unpack2
# since: 3.9
import struct

print(
    struct.unpack(">5e", bytes.fromhex("0001 03ff 7bff fc00 7e00")), struct.unpack("<e", b"\0\x80")
)
