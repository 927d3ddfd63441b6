# A modulus is only for ints.
# level: language
# needs: exceptions, floats, builtin TypeError, builtin pow
# exercises: float_pow
# since: 3.9
try:
    pow(2.0, 2, 3)
except TypeError:
    print("TypeError")
try:
    pow(2, 2, 3.0)
except TypeError:
    print("TypeError")
