# A modular power copes with an exponent of many digits.
# level: language
# needs: big-ints, builtin pow
# exercises: long_pow
# since: 3.9
print(pow(3, 2**200 + 12345, 10**25 + 13))
