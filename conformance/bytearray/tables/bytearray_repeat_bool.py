# `bytearray * bool` repeats the left operand.
# level: language
# needs: bytes, builtin bytearray
# exercises: PyNumber_Multiply
# since: 3.9
for b in [True, False]:
    for a in [bytearray(b"ab"), bytearray()]:
        print(a * b)
