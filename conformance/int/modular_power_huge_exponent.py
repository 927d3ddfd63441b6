# A modular power copes with an exponent of many digits.
# level: language
# needs:
# exercises: long_pow
# since:
print(pow(3, 2**200 + 12345, 10**25 + 13))
