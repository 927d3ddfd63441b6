# The quotient of two ints is rounded once, however large they are.
# level: detail
# needs: exceptions, builtin Exception, builtin eval, builtin repr, builtin type
# exercises: long_true_divide
# since: 3.9
for source in r"""
(2**53 + 1) / 1
(2**53 + 3) / 1
10**400 / 10**399
1 / 10**323
-1 / 10**400
0 / -5
10**400 / 3
""".strip().splitlines():
    try:
        print(source, "->", repr(eval(source)))
    except Exception as error:
        print(source, "->", type(error).__name__, error)
