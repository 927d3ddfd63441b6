# A zero result has no sign, whatever its operands.
# level: language
# needs:
# exercises: long_normalize
# since:
n = -(10**30)
print(n * 0, n % n, n - n, 0 // n, n & 0, -(n + -n), str(0 * n), float(n * 0))
