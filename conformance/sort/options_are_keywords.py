# key and reverse can only be named.
# level: language
# needs: keyword-arguments, exceptions, builtin TypeError
# exercises: list_sort_impl
# since: 3.9
try:
    [].sort(None)
except TypeError:
    print("TypeError")
try:
    [].sort(cmp=None)
except TypeError:
    print("TypeError")
