# Anything to the power zero is one, even NaN.
# level: language
# needs: floats, builtin float
# exercises: float_pow
# since: 3.9
NAN = float("nan")
INF = float("inf")
print(NAN**0, INF**-0.0, 0.0**0)
