# A single is rounded to even, and overflows only when rounding does.
# level: detail
# needs: exceptions, floats, import struct, builtin OverflowError
# exercises: PyFloat_Pack4
# since: 3.9
import struct

print(
    struct.pack(">f", 16777217.0).hex(),
    struct.pack(">f", 3.4028235e38).hex(),
    struct.pack("<f", 1e-46).hex(),
)
try:
    struct.pack(">f", 3.4028236e38)
except OverflowError as e:
    print(e)
