# `range` accepts an int beyond a machine word as its step.
# level: detail
# needs:
# exercises: validate_step
# since:
print(list(range(0, 5, 10**30)))
