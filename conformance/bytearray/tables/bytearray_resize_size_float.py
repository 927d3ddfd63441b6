# `bytearray.resize` raises TypeError for a whole float as its size.
# level: language
# needs:
# exercises: bytearray_resize_impl
# since:
data = bytearray(b"abc")
try:
    print(data.resize(2.0))
except TypeError:
    print("TypeError")
