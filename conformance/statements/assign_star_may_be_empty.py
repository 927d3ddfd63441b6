# A starred target between two others gets an empty list from two items.
# level: language
# needs:
# exercises: UNPACK_EX
# since:
a, *b, c = 1, 2
print(a, b, c)
