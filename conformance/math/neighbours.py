# Taking a float apart, and stepping from one to the next.
# level: detail
# needs: exceptions, import math, builtin Exception, builtin eval, builtin repr, builtin type
# exercises: math_nextafter_impl
# since: 3.12
from math import *
for source in r"""
frexp(5e-324)
ldexp(1, -1074)
ldexp(1, 10**30)
modf(-inf)
nextafter(0, -1)
nextafter(1, 2, steps=3)
ulp(1)
remainder(5, 2)
remainder(7, 2)
isclose(1, 2, rel_tol=-1)
""".strip().splitlines():
    try:
        print(source, "->", repr(eval(source)))
    except Exception as error:
        print(source, "->", type(error).__name__, error)
