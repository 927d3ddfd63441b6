# A modulus of None is no modulus.
# level: language
# needs:
# exercises: long_pow
# since:
print(pow(2, 5, None), pow(2, -1, None))
