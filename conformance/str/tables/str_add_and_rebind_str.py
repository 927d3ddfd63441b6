# `str += str` leaves the old value as it was.
# level: language
# needs:
# exercises: PyNumber_InPlaceAdd
# since: 3.9
for b in ["ab", "b", ""]:
    for a in ["ab", "b", ""]:
        alias = a
        a += b
        print(a, alias)
