# `list += tuple` extends the left operand in place.
# level: language
# needs:
# exercises: PyNumber_InPlaceAdd
# since: 3.9
for b in [(1, 2), (2,), ()]:
    for a in [[1, 2], [2], []]:
        alias = a
        a += b
        print(a, alias)
