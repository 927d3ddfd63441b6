# `bytearray += bytes` extends the left operand in place.
# level: language
# needs:
# exercises: PyNumber_InPlaceAdd
# since:
for b in [b"ab", b"b", b""]:
    for a in [bytearray(b"ab"), bytearray()]:
        alias = a
        a += b
        print(a, alias)
