# A slice of a range is a range.
# level: detail
# needs: exceptions, builtin Exception, builtin eval, builtin repr, builtin type
# exercises: compute_slice
# since: 3.9
for source in r"""
range(10)[::-3]
range(0, 20, 4)[1:-1]
range(5)[9:]
range(10**30)[-1]
range(10**30)[::10**29]
range(3)[3]
range(3)["a"]
len(range(10**30))
""".strip().splitlines():
    try:
        print(source, "->", repr(eval(source)))
    except Exception as error:
        print(source, "->", type(error).__name__, error)
