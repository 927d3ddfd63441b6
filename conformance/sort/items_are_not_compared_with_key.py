# With a key, the items themselves need no order.
# level: language
# needs:
# exercises: list_sort_impl
# since:
print(sorted([{2: 0, 3: 0}, {0: 0}, {1: 0}], key=len))
