# `bytearray *= bool` repeats the left operand in place.
# level: language
# needs:
# exercises: PyNumber_InPlaceMultiply
# since:
for b in [True, False]:
    for a in [bytearray(b"ab"), bytearray()]:
        alias = a
        a *= b
        print(a, alias)
