# `bytearray * int` repeats the left operand.
# level: language
# needs:
# exercises: PyNumber_Multiply
# since:
for b in [5, -2, 0]:
    for a in [bytearray(b"ab"), bytearray()]:
        print(a * b)
