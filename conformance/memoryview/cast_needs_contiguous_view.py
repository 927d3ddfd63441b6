# A view with gaps cannot be cast.
# level: language
# needs: exceptions, bytes, slices, builtin TypeError, builtin memoryview
# exercises: memoryview_cast_impl
# since: 3.9
try:
    memoryview(b"abcd")[::2].cast("b")
except TypeError:
    print("TypeError")
