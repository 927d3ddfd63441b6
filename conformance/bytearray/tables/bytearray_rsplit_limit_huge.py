# `bytearray.rsplit` raises OverflowError for an int beyond a machine word as its limit.
# level: detail
# needs:
# exercises: bytearray_rsplit_impl
# since:
try:
    print(bytearray(b"a b c").rsplit(None, 10**30))
except OverflowError as error:
    print("OverflowError", error)
