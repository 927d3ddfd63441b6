# Strings, bytes and bytearrays are not sequences to a pattern.
# level: language
# needs:
# exercises: MATCH_SEQUENCE
# since:
for v in "a", b"a", bytearray(b"a"), memoryview(b"a"), range(1):
    match v:
        case [x]:
            print("sequence", x)
        case _:
            print("no")
