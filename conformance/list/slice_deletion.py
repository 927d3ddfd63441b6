# Deleting a slice closes the gap, and a crossed slice deletes nothing.
# level: language
# needs: del, slices
# exercises: list_ass_slice
# since: 3.9
a = [0, 1, 2, 3, 4]
del a[3:1]
del a[1:3]
print(a)
