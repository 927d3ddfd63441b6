# Each function says what it expected.
# level: detail
# needs: exceptions, import math, builtin Exception, builtin eval, builtin repr, builtin type
# exercises: math_1
# since: 3.14
from math import *
for source in r"""
sqrt(-1)
log(0)
log(-10**400)
acos(2)
atanh(1)
log1p(-1)
sin(inf)
gamma(0)
exp(1000)
pow(0, -1)
fmod(1, 0)
log(2, 1)
fma(inf, 0, 1)
""".strip().splitlines():
    try:
        print(source, "->", repr(eval(source)))
    except Exception as error:
        print(source, "->", type(error).__name__, error)
