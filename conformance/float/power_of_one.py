# One to any power is one, even to NaN.
# level: language
# needs:
# exercises: float_pow
# since:
NAN = float("nan")
INF = float("inf")
print(1.0**NAN, 1.0**-INF, (-1.0) ** INF, (-1.0) ** NAN, NAN**1)
