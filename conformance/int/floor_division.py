# Quotients round down, and remainders have the sign of the divisor.
# level: detail
# needs: exceptions, comprehensions, big-ints, builtin Exception, builtin divmod, builtin eval, builtin repr, builtin type
# exercises: l_divmod
# since: 3.14
for a in 7, -7, 10**20 + 1, -10**20 - 1:
    print([divmod(a, b) for b in (2, -2, 10**19, -10**19)])
for source in r"""
1 // 0
1 % 0
divmod(10**30, 0)
1 / 0
""".strip().splitlines():
    try:
        print(source, "->", repr(eval(source)))
    except Exception as error:
        print(source, "->", type(error).__name__, error)
