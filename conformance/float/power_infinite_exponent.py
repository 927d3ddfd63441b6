# An infinite exponent gives zero or infinity by the size of the base.
# level: language
# needs: floats, builtin float
# exercises: float_pow
# since: 3.9
INF = float("inf")
print(0.5**INF, 0.5**-INF, (-2.0) ** INF, (-2.0) ** -INF)
