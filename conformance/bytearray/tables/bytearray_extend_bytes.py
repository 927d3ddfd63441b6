# `bytearray += bytes` extends the left operand in place.
# level: language
# needs: bytes, builtin bytearray
# exercises: PyNumber_InPlaceAdd
# since: 3.9
for b in [b"ab", b"b", b""]:
    for a in [bytearray(b"ab"), bytearray()]:
        alias = a
        a += b
        print(a, alias)
