# A slice can be replaced by more items, from any iterable.
# level: language
# needs:
# exercises: list_ass_slice
# since:
a = [0, 1, 2]
a[1:2] = "abc"
print(a)
