# A key of None compares the items themselves.
# level: language
# needs: keyword-arguments
# exercises: list_sort_impl
# since: 3.9
a = [2, 1]
a.sort(key=None)
print(a)
