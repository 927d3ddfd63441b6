# Results are those of the C library.
# level: detail
# needs: floats, big-ints, import math
# exercises: math_1
# since: 3.11
from math import *
print(cbrt(2), asinh(0.5), acosh(1.5), erf(0.3), gamma(4.5), lgamma(0.1), log(10**400), hypot(3, 4, 1e-9))
