# The functions on ints are exact.
# level: detail
# needs: exceptions, import math, builtin Exception, builtin eval, builtin repr, builtin type
# exercises: math_isqrt, math_factorial
# since: 3.9
from math import *
for source in r"""
factorial(25)
comb(70, 35)
perm(25, 20)
comb(3, 5)
isqrt(10**40 - 1)
gcd()
gcd(-12, 2**70)
lcm(4, 6, 10)
factorial(-1)
comb(1.0, 1)
isqrt(-1)
""".strip().splitlines():
    try:
        print(source, "->", repr(eval(source)))
    except Exception as error:
        print(source, "->", type(error).__name__, error)
