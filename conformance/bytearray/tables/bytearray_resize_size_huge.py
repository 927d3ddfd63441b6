# `bytearray.resize` raises OverflowError for an int beyond a machine word as its size.
# level: detail
# needs: exceptions, big-ints, bytes, builtin OverflowError, builtin bytearray
# exercises: bytearray_resize_impl
# since: 3.14
data = bytearray(b"abc")
try:
    print(data.resize(10**30))
except OverflowError as error:
    print("OverflowError", error)
