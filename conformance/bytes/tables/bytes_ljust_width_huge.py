# `bytes.ljust` raises OverflowError for an int beyond a machine word as its width.
# level: detail
# needs: exceptions, big-ints, bytes, builtin OverflowError
# exercises: stringlib_ljust_impl
# since: 3.9
try:
    print(b"ab".ljust(10**30, b"*"))
except OverflowError as error:
    print("OverflowError", error)
