# `bytearray.remove` raises ValueError for an int beyond a machine word as its item.
# level: detail
# needs:
# exercises: bytearray_remove_impl
# since:
data = bytearray(b"abc")
try:
    print(data.remove(10**30))
except ValueError as error:
    print("ValueError", error)
