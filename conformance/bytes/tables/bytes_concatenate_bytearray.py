# `bytes + bytearray` concatenates in the type of the left operand.
# level: language
# needs:
# exercises: PyNumber_Add
# since:
for b in [bytearray(b"ab"), bytearray()]:
    for a in [b"ab", b"b", b""]:
        print(a + b)
