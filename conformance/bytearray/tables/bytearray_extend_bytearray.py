# `bytearray += bytearray` extends the left operand in place.
# level: language
# needs:
# exercises: PyNumber_InPlaceAdd
# since:
for b in [bytearray(b"ab"), bytearray()]:
    for a in [bytearray(b"ab"), bytearray()]:
        alias = a
        a += b
        print(a, alias)
