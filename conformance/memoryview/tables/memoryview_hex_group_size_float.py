# `memoryview.hex` raises TypeError for a whole float as its group size.
# level: language
# needs: exceptions, floats, bytes, builtin TypeError, builtin memoryview
# exercises: memoryview_hex_impl
# since: 3.9
try:
    print(memoryview(b"abc").hex(":", 2.0))
except TypeError:
    print("TypeError")
