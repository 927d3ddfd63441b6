# A copy shares the items but not the list.
# level: language
# needs:
# exercises: list_copy_impl
# since: 3.9
a = [[1]]
b = a.copy()
a[0].append(2)
a.clear()
print(a, b)
