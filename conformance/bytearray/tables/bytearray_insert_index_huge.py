# `bytearray.insert` raises OverflowError for an int beyond a machine word as its index.
# level: detail
# needs:
# exercises: bytearray_insert_impl
# since:
data = bytearray(b"abc")
try:
    print(data.insert(10**30, 45))
except OverflowError as error:
    print("OverflowError", error)
