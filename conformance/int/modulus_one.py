# Everything is zero modulo one.
# level: language
# needs: builtin pow
# exercises: long_pow
# since: 3.9
print(pow(5, 0, 1), pow(5, 0, -1), pow(0, -1, 1), pow(5, 0, -3))
