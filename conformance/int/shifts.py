# A shift count can be huge if the result is not.
# level: detail
# needs: exceptions, builtin Exception, builtin eval, builtin repr, builtin type
# exercises: long_lshift1, long_rshift
# since: 3.9
for source in r"""
0 << 10**30
-5 >> 10**30
5 >> 10**30
1 << -1
1 >> -1
1 << 10**30
1 << 1.0
""".strip().splitlines():
    try:
        print(source, "->", repr(eval(source)))
    except Exception as error:
        print(source, "->", type(error).__name__, error)
