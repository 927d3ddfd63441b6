# sum adds from the start value, which may be named.
# level: language
# needs:
# exercises: builtin_sum_impl
# since:
print(sum([]), sum([], 1.5), sum([1, 2], start=10), sum([[1], [2]], []), sum([True, True]))
