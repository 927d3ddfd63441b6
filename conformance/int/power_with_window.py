# A modular power is right when base, exponent and modulus are all large and negative.
# level: language
# needs: big-ints, builtin pow
# exercises: long_pow
# since: 3.9
print(pow(-(10**30) - 1, 2**70 - 1, -(2**89 - 1)), pow(10**30, -(2**65), 2**89 - 1))
