# Equal numbers of any type hash alike, modulo a prime.
# level: detail
# needs: exceptions, builtin Exception, builtin eval, builtin repr, builtin type
# exercises: long_hash
# since: 3.9
for source in r"""
hash(-1)
hash(2**61 - 1)
hash(2**61)
hash(-10**30)
hash(0.5)
hash(1e30) == hash(int(1e30))
hash(float("inf"))
hash(1 + 2j)
""".strip().splitlines():
    try:
        print(source, "->", repr(eval(source)))
    except Exception as error:
        print(source, "->", type(error).__name__, error)
