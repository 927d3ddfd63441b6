# Iteration does not overflow at the ends of a machine word.
# level: language
# needs: big-ints, builtin list, builtin range
# exercises: fast_range_iter
# since: 3.9
top = 2**63 - 1
print(list(range(top - 1, top + 2)), list(range(top - 2, top, 5)), list(range(-top, -top - 3, -1)))
