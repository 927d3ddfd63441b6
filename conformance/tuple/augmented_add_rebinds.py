# += makes a new tuple.
# level: language
# needs:
# exercises: tuple_concat
# since: 3.9
a = b = (1,)
a += (2,)
print(a, b)
