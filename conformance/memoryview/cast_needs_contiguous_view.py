# A view with gaps cannot be cast.
# level: language
# needs:
# exercises: memoryview_cast_impl
# since:
try:
    memoryview(b"abcd")[::2].cast("b")
except TypeError:
    print("TypeError")
