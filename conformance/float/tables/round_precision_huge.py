# `round` accepts an int beyond a machine word as its precision.
# level: detail
# needs:
# exercises: float___round___impl
# since:
print(round(1.25, 10**30))
