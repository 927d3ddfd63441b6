# `bytearray.resize` raises TypeError for a whole float as its size.
# level: language
# needs: exceptions, floats, bytes, builtin TypeError, builtin bytearray
# exercises: bytearray_resize_impl
# since: 3.14
data = bytearray(b"abc")
try:
    print(data.resize(2.0))
except TypeError:
    print("TypeError")
