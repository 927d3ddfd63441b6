# A comparison with an int does not round it.
# level: detail
# needs: exceptions, builtin Exception, builtin eval, builtin repr, builtin type
# exercises: float_richcompare
# since: 3.9
for source in r"""
2.0**53 == 2**53 + 1
2.0**53 < 2**53 + 1
1e308 < 10**400
float("inf") > 10**400
float("nan") != 10**400
-0.5 > -1
""".strip().splitlines():
    try:
        print(source, "->", repr(eval(source)))
    except Exception as error:
        print(source, "->", type(error).__name__, error)
