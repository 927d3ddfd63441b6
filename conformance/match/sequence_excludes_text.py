# Strings, bytes and bytearrays are not sequences to a pattern.
# level: language
# needs: bytes, match, builtin bytearray, builtin memoryview, builtin range
# exercises: MATCH_SEQUENCE
# since: 3.10
for v in "a", b"a", bytearray(b"a"), memoryview(b"a"), range(1):
    match v:
        case [x]:
            print("sequence", x)
        case _:
            print("no")
