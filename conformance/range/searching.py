# An int is found by arithmetic, and anything else by comparing.
# level: detail
# needs: exceptions, builtin Exception, builtin eval, builtin repr, builtin type
# exercises: range_contains
# since: 3.14
for source in r"""
10**20 in range(0, 10**30, 10)
2.0 in range(3)
range(9, 0, -3).index(3)
range(3).count(True)
range(3).index(5)
range(3).index(0.5)
""".strip().splitlines():
    try:
        print(source, "->", repr(eval(source)))
    except Exception as error:
        print(source, "->", type(error).__name__, error)
