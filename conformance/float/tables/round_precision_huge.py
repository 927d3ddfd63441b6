# `round` accepts an int beyond a machine word as its precision.
# level: detail
# needs: floats, big-ints, builtin round
# exercises: float___round___impl
# since: 3.9
print(round(1.25, 10**30))
