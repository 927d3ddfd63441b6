# An exporter cannot be resized until its views are released.
# level: detail
# needs: exceptions, with, slices, builtin Exception, builtin bytearray, builtin eval, builtin memoryview, builtin repr, builtin type
# exercises: memoryview_release_impl
# since: 3.9
data = bytearray(3)
with memoryview(data) as view:
    part = view[1:]
for source in r"""
data.append(0)
len(view)
part.release()
data.append(0)
view == view
""".strip().splitlines():
    try:
        print(source, "->", repr(eval(source)))
    except Exception as error:
        print(source, "->", type(error).__name__, error)
