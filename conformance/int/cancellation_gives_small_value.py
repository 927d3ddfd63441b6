# A difference of large values equals and hashes as the small value.
# level: language
# needs: big-ints, builtin bool
# exercises: long_normalize
# since: 3.9
n = (2**200 + 5) - 2**200
print(n == 5, {5: "found"}[n], [0, 1, 2, 3, 4, 5][n], bool(n - 5))
