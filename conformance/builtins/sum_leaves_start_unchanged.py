# sum does not add in place.
# level: language
# needs: builtin sum
# exercises: builtin_sum_impl
# since: 3.9
start = []
print(sum([[1]], start), start)
