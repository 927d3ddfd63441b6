# The fraction decides between a float and its large integer part.
# level: language
# needs: floats
# exercises: float_richcompare
# since: 3.9
n = 2**50
x = n + 0.5
print(x > n, x < n + 1, x == n, -x < -n, -x >= -n)
