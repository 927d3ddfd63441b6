# The gcd of numbers of many words is their common factor, whatever their relative sizes.
# level: language
# needs: big-ints, import math
# exercises: _PyLong_GCD
# since: 3.9
import math
common = 7 ** 90
for a, b in (3 ** 200, 5 ** 140), (2 ** 640 - 1, 2 ** 639), (11 ** 300, 13), (3 ** 200, 3 ** 200 + 2), (1, 1):
    print(math.gcd(a * common, -b * common) == common)
print(math.gcd(-2 ** 63, 0))
