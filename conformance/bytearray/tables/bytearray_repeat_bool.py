# `bytearray * bool` repeats the left operand.
# level: language
# needs:
# exercises: PyNumber_Multiply
# since:
for b in [True, False]:
    for a in [bytearray(b"ab"), bytearray()]:
        print(a * b)
