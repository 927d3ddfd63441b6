# `bytearray.remove` raises ValueError for an int beyond a machine word as its item.
# level: detail
# needs: exceptions, big-ints, bytes, builtin ValueError, builtin bytearray
# exercises: bytearray_remove_impl
# since: 3.9
data = bytearray(b"abc")
try:
    print(data.remove(10**30))
except ValueError as error:
    print("ValueError", error)
