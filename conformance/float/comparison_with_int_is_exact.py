# An int is not rounded to be compared with a float.
# level: language
# needs: floats, big-ints
# exercises: float_richcompare
# since: 3.9
x = 2.0**53
print(x == 2**53, x == 2**53 + 1, x < 2**53 + 1, -x > -(2**53) - 1, 1e23 == 10**23)
