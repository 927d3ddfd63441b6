# reverse may be any object with a truth value.
# level: language
# needs:
# exercises: list_sort_impl
# since:
print(sorted([1, 2], reverse="yes"), sorted([2, 1], reverse=None))
