# `bytearray.pop` raises OverflowError for an int beyond a machine word as its index.
# level: detail
# needs: exceptions, big-ints, bytes, builtin OverflowError, builtin bytearray
# exercises: bytearray_pop_impl
# since: 3.9
data = bytearray(b"abc")
try:
    print(data.pop(10**30))
except OverflowError as error:
    print("OverflowError", error)
