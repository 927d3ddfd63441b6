# A copy shares the values but not the table.
# level: language
# needs:
# exercises: dict_copy_impl
# since: 3.9
a = {1: []}
b = a.copy()
a[1].append(0)
a[2] = 0
print(b)
