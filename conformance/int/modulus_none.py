# A modulus of None is no modulus.
# level: language
# needs: builtin pow
# exercises: long_pow
# since: 3.9
print(pow(2, 5, None), pow(2, -1, None))
