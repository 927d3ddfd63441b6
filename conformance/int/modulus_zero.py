# The modulus cannot be zero.
# level: language
# needs:
# exercises: long_pow
# since:
try:
    pow(2, 3, 0)
except ValueError:
    print("ValueError")
