# A difference of large values equals and hashes as the small value.
# level: language
# needs:
# exercises: long_normalize
# since:
n = (2**200 + 5) - 2**200
print(n == 5, {5: "found"}[n], [0, 1, 2, 3, 4, 5][n], bool(n - 5))
