# `list += bytes` extends the left operand in place.
# level: language
# needs: bytes
# exercises: PyNumber_InPlaceAdd
# since: 3.9
for b in [b"ab", b"b", b""]:
    for a in [[1, 2], [2], []]:
        alias = a
        a += b
        print(a, alias)
