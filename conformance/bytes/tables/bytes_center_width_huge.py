# `bytes.center` raises OverflowError for an int beyond a machine word as its width.
# level: detail
# needs: exceptions, big-ints, bytes, builtin OverflowError
# exercises: stringlib_center_impl
# since: 3.9
try:
    print(b"a".center(10**30, b"*"))
except OverflowError as error:
    print("OverflowError", error)
