# Ties go to the even multiple.
# level: detail
# needs: exceptions, builtin Exception, builtin eval, builtin repr, builtin type
# exercises: int___round___impl
# since: 3.9
for source in r"""
round(25, -1)
round(35, -1)
round(-25, -1)
round(5 * 10**30, -31)
round(7, 2)
round(True)
round(1, 1.0)
""".strip().splitlines():
    try:
        print(source, "->", repr(eval(source)))
    except Exception as error:
        print(source, "->", type(error).__name__, error)
