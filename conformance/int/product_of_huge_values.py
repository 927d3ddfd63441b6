# Products of thousands of bits are exact.
# level: language
# needs: big-ints
# exercises: k_mul
# since: 3.9
a = 3**4000
b = 7**2500
print(a * b % 1000000007, (a + b) * (a - b) == a * a - b * b)
