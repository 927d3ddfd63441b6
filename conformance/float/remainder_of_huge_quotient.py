# A remainder is exact although the quotient is huge.
# level: language
# needs: floats
# exercises: float_rem
# since: 3.9
print(1e300 % 7, -1e22 % 3, 1e308 % 5e-324)
