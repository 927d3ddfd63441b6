# Strides of a deeper view are products of the later extents.
# level: language
# needs: builtin bytes, builtin memoryview, builtin range
# exercises: tolist_rec
# since: 3.9
m = memoryview(bytes(range(12))).cast("B", [2, 3, 2])
print(m.strides, m[1, 2, 0], m.tolist()[1])
