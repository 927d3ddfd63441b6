# A starred target takes a list of what the others leave.
# level: language
# needs: starred-assignment, builtin range
# exercises: UNPACK_EX
# since: 3.9
for source in "ab", "abc", range(6):
    first, *middle, last = source
    print(first, middle, last)
