# A reversed sort that fails at once restores the order.
# level: detail
# needs: keyword-arguments, exceptions, builtin TypeError
# exercises: list_sort_impl
# since: 3.9
a = [1, 2, None]
try:
    a.sort(reverse=True)
except TypeError as e:
    print(e)
print(a)
