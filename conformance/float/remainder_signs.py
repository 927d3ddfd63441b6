# A remainder has the divisor's sign, even when it is zero.
# level: language
# needs: floats
# exercises: float_rem
# since: 3.9
print(5.5 % 2, -5.5 % 2, 5.5 % -2, -5.5 % -2, -4.0 % 2, 4.0 % -2)
