# An error of the key leaves the list as it was.
# level: detail
# needs: keyword-arguments, exceptions, builtin TypeError, builtin abs
# exercises: list_sort_impl
# since: 3.9
a = [3, 1, None, 2]
try:
    a.sort(key=abs)
except TypeError:
    print("TypeError")
print(a)
