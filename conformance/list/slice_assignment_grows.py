# A slice can be replaced by more items, from any iterable.
# level: language
# needs: slices
# exercises: list_ass_slice
# since: 3.9
a = [0, 1, 2]
a[1:2] = "abc"
print(a)
