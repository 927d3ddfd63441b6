# The modulus cannot be zero.
# level: language
# needs: exceptions, builtin ValueError, builtin pow
# exercises: long_pow
# since: 3.9
try:
    pow(2, 3, 0)
except ValueError:
    print("ValueError")
