# `tuple *= int` leaves the old value as it was.
# level: language
# needs:
# exercises: PyNumber_InPlaceMultiply
# since: 3.9
for b in [5, -2, 0]:
    for a in [(1, 2), (2,), ()]:
        alias = a
        a *= b
        print(a, alias)
