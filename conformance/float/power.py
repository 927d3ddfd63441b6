# The special cases of a power.
# level: detail
# needs: exceptions, builtin Exception, builtin eval, builtin repr, builtin type
# exercises: float_pow
# since: 3.14
for source in r"""
(-8.0) ** 0.5
(-0.0) ** 3
1.0 ** float("nan")
(-1.0) ** float("inf")
(-2.0) ** -1075
0.0 ** -1
10.0 ** 400
pow(1.0, 1, 1)
""".strip().splitlines():
    try:
        print(source, "->", repr(eval(source)))
    except Exception as error:
        print(source, "->", type(error).__name__, error)
