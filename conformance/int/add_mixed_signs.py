# Large operands of any signs are added.
# level: language
# needs:
# exercises: long_add
# since:
a = 10**25
b = 3 * 10**24
print(a + b, a + -b, -a + b, -a + -b)
