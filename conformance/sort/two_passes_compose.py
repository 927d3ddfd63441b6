# Sorting by the minor key and then the major one orders by both.
# level: language
# needs: keyword-arguments, builtin len
# exercises: list_sort_impl
# since: 3.9
a = ["bb", "c", "ab", "a"]
a.sort()
a.sort(key=len)
print(a)
