# `int.to_bytes` raises OverflowError for an int beyond a machine word as its length.
# level: detail
# needs: exceptions, big-ints, builtin OverflowError
# exercises: int_to_bytes_impl
# since: 3.9
try:
    print((1).to_bytes(10**30, "big"))
except OverflowError as error:
    print("OverflowError", error)
