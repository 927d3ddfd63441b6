# A remainder has the divisor's sign.
# level: language
# needs:
# exercises: fast_mod
# since: 3.9
print(7 % 3, -7 % 3, 7 % -3, -7 % -3, 6 % -3)
