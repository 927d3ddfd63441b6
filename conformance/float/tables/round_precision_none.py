# `round` accepts None as its precision.
# level: language
# needs: floats, builtin round
# exercises: float___round___impl
# since: 3.9
print(round(1.25, None))
