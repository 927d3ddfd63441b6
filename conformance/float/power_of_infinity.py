# Minus infinity keeps its sign only under an odd exponent.
# level: language
# needs: floats, builtin float
# exercises: float_pow
# since: 3.9
INF = float("inf")
print((-INF) ** 3, (-INF) ** 2, (-INF) ** -3, (-INF) ** -2, (-INF) ** 0.5, INF**-1)
