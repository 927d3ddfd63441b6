# Remainders have the sign of the divisor, even when they are zero.
# level: detail
# needs: exceptions, builtin Exception, builtin eval, builtin repr, builtin type
# exercises: _float_div_mod
# since: 3.14
for source in r"""
divmod(-1.0, 3)
6.0 % -3
-0.0 // 1
-1e-100 % 1
1.0 % float("inf")
1.0 // 0
1.0 % 0
1.0 / 0
""".strip().splitlines():
    try:
        print(source, "->", repr(eval(source)))
    except Exception as error:
        print(source, "->", type(error).__name__, error)
