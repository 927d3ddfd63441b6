# A cast changes the format or the shape.
# level: detail
# needs: exceptions, builtin Exception, builtin bytes, builtin eval, builtin memoryview, builtin range, builtin repr, builtin type
# exercises: memoryview_cast_impl
# since: 3.9
view = memoryview(bytes(range(8)))
grid = view.cast("B", (2, 4))
for source in r"""
view.cast("H").tolist()
grid.tolist()
grid[1, -1]
grid.tobytes("F")
grid[0]
view.cast("H").cast("I")
view[:3].cast("H")
view[::2].cast("B")
view.cast("B", (3,))
""".strip().splitlines():
    try:
        print(source, "->", repr(eval(source)))
    except Exception as error:
        print(source, "->", type(error).__name__, error)
