# sort orders the list itself.
# level: language
# needs:
# exercises: list_sort_impl
# since: 3.9
a = [3, 1, 2, 1]
a.sort()
print(a)
