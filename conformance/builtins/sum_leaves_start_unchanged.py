# sum does not add in place.
# level: language
# needs:
# exercises: builtin_sum_impl
# since:
start = []
print(sum([[1]], start), start)
