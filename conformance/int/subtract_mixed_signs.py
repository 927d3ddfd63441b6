# Large operands of any signs are subtracted.
# level: language
# needs: big-ints
# exercises: long_sub
# since: 3.9
a = 10**25
b = 3 * 10**24
print(b - a, b - -a, -b - a, -b - -a)
