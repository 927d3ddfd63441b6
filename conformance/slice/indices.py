# Bounds are clipped to the length.
# level: detail
# needs: exceptions, builtin Exception, builtin eval, builtin repr, builtin type
# exercises: _PySlice_GetLongIndices
# since: 3.9
for source in r"""
slice(None).indices(5)
slice(None, None, -1).indices(5)
slice(-9, 9, 2).indices(5)
slice(-1, None).indices(10**30)
slice(0, 1, 0).indices(1)
slice("a").indices(1)
slice(1).indices(-1)
""".strip().splitlines():
    try:
        print(source, "->", repr(eval(source)))
    except Exception as error:
        print(source, "->", type(error).__name__, error)
