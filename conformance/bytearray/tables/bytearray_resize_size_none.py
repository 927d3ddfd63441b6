# `bytearray.resize` raises TypeError for None as its size.
# level: language
# needs: exceptions, bytes, builtin TypeError, builtin bytearray
# exercises: bytearray_resize_impl
# since: 3.14
data = bytearray(b"abc")
try:
    print(data.resize(None))
except TypeError:
    print("TypeError")
