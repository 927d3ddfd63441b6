# `bytes += bytearray` leaves the old value as it was.
# level: language
# needs: bytes, builtin bytearray
# exercises: PyNumber_InPlaceAdd
# since: 3.9
for b in [bytearray(b"ab"), bytearray()]:
    for a in [b"ab", b"b", b""]:
        alias = a
        a += b
        print(a, alias)
