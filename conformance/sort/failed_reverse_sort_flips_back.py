# A reversed sort that fails at once restores the order.
# level: detail
# needs:
# exercises: list_sort_impl
# since:
a = [1, 2, None]
try:
    a.sort(reverse=True)
except TypeError as e:
    print(e)
print(a)
