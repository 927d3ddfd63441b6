# `frozenset &= set` leaves the old value as it was.
# level: language
# needs: sets, builtin frozenset, builtin set
# exercises: PyNumber_InPlaceAnd
# since: 3.9
for b in [{1}, set()]:
    for a in [frozenset([1]), frozenset()]:
        alias = a
        a &= b
        print(a, alias)
