# A starred target takes a list of what the others leave.
# level: language
# needs:
# exercises: UNPACK_EX
# since:
for source in "ab", "abc", range(6):
    first, *middle, last = source
    print(first, middle, last)
