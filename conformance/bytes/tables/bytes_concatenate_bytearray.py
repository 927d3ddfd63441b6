# `bytes + bytearray` concatenates in the type of the left operand.
# level: language
# needs: bytes, builtin bytearray
# exercises: PyNumber_Add
# since: 3.9
for b in [bytearray(b"ab"), bytearray()]:
    for a in [b"ab", b"b", b""]:
        print(a + b)
