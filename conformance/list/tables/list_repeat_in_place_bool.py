# `list *= bool` repeats the left operand in place.
# level: language
# needs:
# exercises: PyNumber_InPlaceMultiply
# since: 3.9
for b in [True, False]:
    for a in [[1, 2], [2], []]:
        alias = a
        a *= b
        print(a, alias)
