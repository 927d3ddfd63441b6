# `bytearray.rsplit` raises OverflowError for an int beyond a machine word as its limit.
# level: detail
# needs: exceptions, big-ints, bytes, builtin OverflowError, builtin bytearray
# exercises: bytearray_rsplit_impl
# since: 3.9
try:
    print(bytearray(b"a b c").rsplit(None, 10**30))
except OverflowError as error:
    print("OverflowError", error)
