# One to any power is one, even to NaN.
# level: language
# needs: floats, builtin float
# exercises: float_pow
# since: 3.9
NAN = float("nan")
INF = float("inf")
print(1.0**NAN, 1.0**-INF, (-1.0) ** INF, (-1.0) ** NAN, NAN**1)
