# `bytearray.insert` raises OverflowError for an int beyond a machine word as its index.
# level: detail
# needs: exceptions, big-ints, bytes, builtin OverflowError, builtin bytearray
# exercises: bytearray_insert_impl
# since: 3.9
data = bytearray(b"abc")
try:
    print(data.insert(10**30, 45))
except OverflowError as error:
    print("OverflowError", error)
