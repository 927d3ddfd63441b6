# `bytearray *= bool` repeats the left operand in place.
# level: language
# needs: bytes, builtin bytearray
# exercises: PyNumber_InPlaceMultiply
# since: 3.9
for b in [True, False]:
    for a in [bytearray(b"ab"), bytearray()]:
        alias = a
        a *= b
        print(a, alias)
