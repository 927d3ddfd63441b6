# Large operands of any signs are subtracted.
# level: language
# needs:
# exercises: long_sub
# since:
a = 10**25
b = 3 * 10**24
print(b - a, b - -a, -b - a, -b - -a)
