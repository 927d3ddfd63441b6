# A negative exponent with a modulus takes the inverse.
# level: detail
# needs: exceptions, builtin Exception, builtin eval, builtin repr, builtin type
# exercises: long_pow
# since: 3.14
for source in r"""
pow(3, -1, 7)
pow(3, 5, -7)
pow(5, 0, 1)
pow(2, 10**20, 10**9 + 7)
pow(2, -1, 4)
pow(2, 2, 0)
pow(2, 2, 1.0)
2 ** -2
0 ** -1
""".strip().splitlines():
    try:
        print(source, "->", repr(eval(source)))
    except Exception as error:
        print(source, "->", type(error).__name__, error)
