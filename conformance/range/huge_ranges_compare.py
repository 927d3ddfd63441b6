# Huge ranges are compared and hashed without walking them.
# level: language
# needs: big-ints, slices, builtin hash, builtin range
# exercises: range_equals
# since: 3.9
a = range(0, 10**30, 2)
b = range(0, 10**30 - 1, 2)
print(a == b, hash(a) == hash(b), a == a[:-1])
