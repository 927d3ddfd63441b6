# `bool * bytearray` repeats the right operand.
# level: language
# needs: bytes, builtin bytearray
# exercises: PyNumber_Multiply
# since: 3.9
for b in [bytearray(b"ab"), bytearray()]:
    for a in [True, False]:
        print(a * b)
