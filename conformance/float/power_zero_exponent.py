# Anything to the power zero is one, even NaN.
# level: language
# needs:
# exercises: float_pow
# since:
NAN = float("nan")
INF = float("inf")
print(NAN**0, INF**-0.0, 0.0**0)
