# `frozenset ^= set` leaves the old value as it was.
# level: language
# needs:
# exercises: PyNumber_InPlaceXor
# since:
for b in [{1}, set()]:
    for a in [frozenset([1]), frozenset()]:
        alias = a
        a ^= b
        print(a, alias)
