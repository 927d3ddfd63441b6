# Sorting by the minor key and then the major one orders by both.
# level: language
# needs:
# exercises: list_sort_impl
# since:
a = ["bb", "c", "ab", "a"]
a.sort()
a.sort(key=len)
print(a)
