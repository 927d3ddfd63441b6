# `bool * bytearray` repeats the right operand.
# level: language
# needs:
# exercises: PyNumber_Multiply
# since:
for b in [bytearray(b"ab"), bytearray()]:
    for a in [True, False]:
        print(a * b)
