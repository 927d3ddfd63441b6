# All items are fetched before a target can change the source.
# level: language
# needs:
# exercises: UNPACK_SEQUENCE
# since: 3.9
x = [1, 2, 3]
x[2], x[1], x[0] = x
print(x)
