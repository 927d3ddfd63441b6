# With a key, the items themselves need no order.
# level: language
# needs: keyword-arguments, builtin len, builtin sorted
# exercises: list_sort_impl
# since: 3.9
print(sorted([{2: 0, 3: 0}, {0: 0}, {1: 0}], key=len))
