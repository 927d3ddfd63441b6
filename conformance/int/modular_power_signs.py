# A modular power has the sign of the modulus.
# level: language
# needs:
# exercises: long_pow
# since:
print(pow(-2, 3, 5), pow(2, 3, -5), pow(-2, 3, -5), pow(5, 2, -5))
