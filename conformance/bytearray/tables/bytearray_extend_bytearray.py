# `bytearray += bytearray` extends the left operand in place.
# level: language
# needs: bytes, builtin bytearray
# exercises: PyNumber_InPlaceAdd
# since: 3.9
for b in [bytearray(b"ab"), bytearray()]:
    for a in [bytearray(b"ab"), bytearray()]:
        alias = a
        a += b
        print(a, alias)
