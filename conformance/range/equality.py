# Ranges are equal when their items are.
# level: detail
# needs: exceptions, builtin Exception, builtin eval, builtin repr, builtin type
# exercises: range_equals
# since: 3.9
for source in r"""
range(0) == range(5, 2)
range(1, 2, 5) == range(1, 3, 9)
hash(range(0, 3, 2)) == hash(range(0, 4, 2))
range(2) == [0, 1]
range(1) < range(2)
range(1, 2, 0)
range(1.0)
range()
""".strip().splitlines():
    try:
        print(source, "->", repr(eval(source)))
    except Exception as error:
        print(source, "->", type(error).__name__, error)
