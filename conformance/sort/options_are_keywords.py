# key and reverse can only be named.
# level: language
# needs:
# exercises: list_sort_impl
# since:
try:
    [].sort(None)
except TypeError:
    print("TypeError")
try:
    [].sort(cmp=None)
except TypeError:
    print("TypeError")
