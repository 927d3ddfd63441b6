# `list += range` extends the left operand in place.
# level: language
# needs: builtin range
# exercises: PyNumber_InPlaceAdd
# since: 3.9
for b in [range(1, 3), range(0)]:
    for a in [[1, 2], [2], []]:
        alias = a
        a += b
        print(a, alias)
