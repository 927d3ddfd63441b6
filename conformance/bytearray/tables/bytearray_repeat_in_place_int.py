# `bytearray *= int` repeats the left operand in place.
# level: language
# needs: bytes, builtin bytearray
# exercises: PyNumber_InPlaceMultiply
# since: 3.9
for b in [5, -2, 0]:
    for a in [bytearray(b"ab"), bytearray()]:
        alias = a
        a *= b
        print(a, alias)
