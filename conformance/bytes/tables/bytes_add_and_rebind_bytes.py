# `bytes += bytes` leaves the old value as it was.
# level: language
# needs: bytes
# exercises: PyNumber_InPlaceAdd
# since: 3.9
for b in [b"ab", b"b", b""]:
    for a in [b"ab", b"b", b""]:
        alias = a
        a += b
        print(a, alias)
