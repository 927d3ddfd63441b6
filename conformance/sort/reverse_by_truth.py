# reverse may be any object with a truth value.
# level: detail
# needs: keyword-arguments, builtin sorted
# exercises: list_sort_impl
# since: 3.12
print(sorted([1, 2], reverse="yes"), sorted([2, 1], reverse=None))
