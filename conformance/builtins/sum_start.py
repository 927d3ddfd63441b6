# sum adds from the start value, which may be named.
# level: language
# needs: keyword-arguments, floats, builtin sum
# exercises: builtin_sum_impl
# since: 3.9
print(sum([]), sum([], 1.5), sum([1, 2], start=10), sum([[1], [2]], []), sum([True, True]))
