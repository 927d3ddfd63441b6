# The exact binary value is what is rounded.
# level: detail
# needs: exceptions, builtin Exception, builtin eval, builtin repr, builtin type
# exercises: double_round
# since: 3.9
for source in r"""
round(0.5)
round(1.5)
round(2.675, 2)
round(0.125, 2)
round(-0.01, 1)
round(250.0, -2)
round(1e300, 10**30)
round(1.7e308, -308)
round(float("inf"))
round(float("nan"))
""".strip().splitlines():
    try:
        print(source, "->", repr(eval(source)))
    except Exception as error:
        print(source, "->", type(error).__name__, error)
