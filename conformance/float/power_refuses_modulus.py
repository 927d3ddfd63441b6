# A modulus is only for ints.
# level: language
# needs:
# exercises: float_pow
# since:
try:
    pow(2.0, 2, 3)
except TypeError:
    print("TypeError")
try:
    pow(2, 2, 3.0)
except TypeError:
    print("TypeError")
