# `bytearray + bytes` concatenates in the type of the left operand.
# level: language
# needs: bytes, builtin bytearray
# exercises: PyNumber_Add
# since: 3.9
for b in [b"ab", b"b", b""]:
    for a in [bytearray(b"ab"), bytearray()]:
        print(a + b)
