# The fraction decides between a float and its large integer part.
# level: language
# needs:
# exercises: float_richcompare
# since:
n = 2**50
x = n + 0.5
print(x > n, x < n + 1, x == n, -x < -n, -x >= -n)
