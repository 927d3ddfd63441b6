# `set ^= frozenset` changes the left operand in place.
# level: language
# needs: sets, builtin frozenset, builtin set
# exercises: PyNumber_InPlaceXor
# since: 3.9
for b in [frozenset([1]), frozenset()]:
    for a in [{1}, set()]:
        alias = a
        a ^= b
        print(a, alias)
