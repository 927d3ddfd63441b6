# A key that is not callable matters only if there are items.
# level: detail
# needs: keyword-arguments, exceptions, builtin TypeError, builtin sorted
# exercises: list_sort_impl
# since: 3.9
print(sorted([], key=1))
try:
    sorted([1], key=1)
except TypeError:
    print("TypeError")
