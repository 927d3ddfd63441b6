# The same bits are -1 or the largest value, by format.
# level: language
# needs:
# exercises: unpack_single
# since:
m = memoryview(b"\xff" * 8)
for code in "bBhHiIqQ":
    print(m.cast(code)[0])
