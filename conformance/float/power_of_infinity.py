# Minus infinity keeps its sign only under an odd exponent.
# level: language
# needs:
# exercises: float_pow
# since:
INF = float("inf")
print((-INF) ** 3, (-INF) ** 2, (-INF) ** -3, (-INF) ** -2, (-INF) ** 0.5, INF**-1)
