# A remainder has the divisor's sign, even when it is zero.
# level: language
# needs:
# exercises: float_rem
# since:
print(5.5 % 2, -5.5 % 2, 5.5 % -2, -5.5 % -2, -4.0 % 2, 4.0 % -2)
