# A slice can be replaced by fewer items.
# level: language
# needs: slices
# exercises: list_ass_slice
# since: 3.9
a = [0, 1, 2, 3, 4]
a[1:4] = [9]
print(a)
a[:] = ()
print(a)
