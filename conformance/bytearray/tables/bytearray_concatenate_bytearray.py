# `bytearray + bytearray` concatenates in the type of the left operand.
# level: language
# needs:
# exercises: PyNumber_Add
# since:
for b in [bytearray(b"ab"), bytearray()]:
    for a in [bytearray(b"ab"), bytearray()]:
        print(a + b)
