# `bytes *= int` leaves the old value as it was.
# level: language
# needs: bytes
# exercises: PyNumber_InPlaceMultiply
# since: 3.9
for b in [5, -2, 0]:
    for a in [b"ab", b"b", b""]:
        alias = a
        a *= b
        print(a, alias)
