# `bytearray.resize` raises TypeError for None as its size.
# level: language
# needs:
# exercises: bytearray_resize_impl
# since:
data = bytearray(b"abc")
try:
    print(data.resize(None))
except TypeError:
    print("TypeError")
