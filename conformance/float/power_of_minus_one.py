# Minus one to a huge float is one.
# level: language
# needs: floats
# exercises: float_pow
# since: 3.9
print((-1.0) ** 1e300, (-1.0) ** 9007199254740991.0)
