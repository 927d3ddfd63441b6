# A modular power has the sign of the modulus.
# level: language
# needs: builtin pow
# exercises: long_pow
# since: 3.9
print(pow(-2, 3, 5), pow(2, 3, -5), pow(-2, 3, -5), pow(5, 2, -5))
