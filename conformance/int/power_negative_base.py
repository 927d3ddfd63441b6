# The sign of a power follows the exponent's parity.
# level: language
# needs:
# exercises: long_pow
# since: 3.9
print((-3) ** 41, (-3) ** 40)
