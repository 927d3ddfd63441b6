# A key of None compares the items themselves.
# level: language
# needs:
# exercises: list_sort_impl
# since:
a = [2, 1]
a.sort(key=None)
print(a)
