# `range` accepts an int beyond a machine word as its step.
# level: detail
# needs: big-ints, builtin list, builtin range
# exercises: validate_step
# since: 3.9
print(list(range(0, 5, 10**30)))
