# A view with a step writes through to what it shows.
# level: detail
# needs: exceptions, bytes, slices, builtin Exception, builtin bytearray, builtin eval, builtin memoryview, builtin repr, builtin type
# exercises: memory_subscript
# since: 3.9
data = bytearray(b"abcdef")
view = memoryview(data)
view[::2] = view[::-2]
print(data, view[::-1].tobytes(), view[1::2].strides, view[1::2].contiguous)
for source in r"""
view.__setitem__(slice(2), b"x")
view.__setitem__(0, 256)
view.toreadonly().__setitem__(0, 1)
view[6]
""".strip().splitlines():
    try:
        print(source, "->", repr(eval(source)))
    except Exception as error:
        print(source, "->", type(error).__name__, error)
