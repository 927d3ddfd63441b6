# The same bits are -1 or the largest value, by format.
# level: language
# needs: bytes, builtin memoryview
# exercises: unpack_single
# since: 3.9
m = memoryview(b"\xff" * 8)
for code in "bBhHiIqQ":
    print(m.cast(code)[0])
