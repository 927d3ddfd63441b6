# Sums and products lose as little as they can.
# level: detail
# needs: exceptions, import math, builtin Exception, builtin eval, builtin repr, builtin type
# exercises: math_fsum
# since: 3.12
from math import *
for source in r"""
fsum([0.1] * 10)
fsum([1e100, 1, -1e100])
fsum([inf, -inf])
fsum([1e308] * 2)
sumprod([0.1] * 10, [1] * 10)
sumprod([1], [])
prod([2**40] * 2, start=0.5)
dist((0, 0), (3, 4))
""".strip().splitlines():
    try:
        print(source, "->", repr(eval(source)))
    except Exception as error:
        print(source, "->", type(error).__name__, error)
