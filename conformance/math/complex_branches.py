# The sign of a zero picks the side of a branch cut.
# level: detail
# needs: exceptions, floats, import cmath, builtin Exception, builtin complex, builtin eval, builtin repr, builtin type
# exercises: cmath_sqrt_impl
# since: 3.9
import cmath
for function in cmath.sqrt, cmath.log, cmath.acos, cmath.atanh, cmath.phase:
    print(function(complex(-4, 0.0)), function(complex(-4, -0.0)), function(complex(cmath.inf, 1)))
for source in r"""
cmath.log(0)
cmath.exp(1000)
cmath.rect(1, cmath.inf)
""".strip().splitlines():
    try:
        print(source, "->", repr(eval(source)))
    except Exception as error:
        print(source, "->", type(error).__name__, error)
