# Large values are ordered by sign, then by size.
# level: language
# needs: big-ints
# exercises: long_compare
# since: 3.9
a = 2**100
print(a < a + 1, -a < -a - 1, -a < 1, a < 2**101, -a < -(2**101), a == 2**100)
