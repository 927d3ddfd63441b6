# A zero result has no sign, whatever its operands.
# level: language
# needs: big-ints, builtin float, builtin str
# exercises: long_normalize
# since: 3.9
n = -(10**30)
print(n * 0, n % n, n - n, 0 // n, n & 0, -(n + -n), str(0 * n), float(n * 0))
