# Minus one to a huge float is one.
# level: language
# needs:
# exercises: float_pow
# since:
print((-1.0) ** 1e300, (-1.0) ** 9007199254740991.0)
