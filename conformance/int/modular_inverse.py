# A negative exponent with a modulus takes the inverse.
# level: language
# needs: big-ints, builtin pow
# exercises: long_invmod
# since: 3.9
print(pow(3, -1, 7), pow(3, -2, 7), pow(-3, -1, 7), pow(3, -1, -7), pow(2, -1, 10**20 + 1))
