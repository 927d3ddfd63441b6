# `set |= frozenset` changes the left operand in place.
# level: language
# needs:
# exercises: PyNumber_InPlaceOr
# since:
for b in [frozenset([1]), frozenset()]:
    for a in [{1}, set()]:
        alias = a
        a |= b
        print(a, alias)
