# `set |= set` changes the left operand in place.
# level: language
# needs:
# exercises: PyNumber_InPlaceOr
# since:
for b in [{1}, set()]:
    for a in [{1}, set()]:
        alias = a
        a |= b
        print(a, alias)
