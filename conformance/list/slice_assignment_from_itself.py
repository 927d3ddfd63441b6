# A list can be assigned to its own slice.
# level: language
# needs: slices
# exercises: list_ass_slice
# since: 3.9
a = [1, 2, 3]
a[1:2] = a
print(a)
