# A list can be assigned to its own slice.
# level: language
# needs:
# exercises: list_ass_slice
# since:
a = [1, 2, 3]
a[1:2] = a
print(a)
