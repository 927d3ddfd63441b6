# A starred target between two others gets an empty list from two items.
# level: language
# needs: starred-assignment
# exercises: UNPACK_EX
# since: 3.9
a, *b, c = 1, 2
print(a, b, c)
