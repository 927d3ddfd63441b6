# Large operands of any signs are added.
# level: language
# needs: big-ints
# exercises: long_add
# since: 3.9
a = 10**25
b = 3 * 10**24
print(a + b, a + -b, -a + b, -a + -b)
