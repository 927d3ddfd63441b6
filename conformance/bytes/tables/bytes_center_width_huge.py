# `bytes.center` raises OverflowError for an int beyond a machine word as its width.
# level: detail
# needs:
# exercises: stringlib_center_impl
# since:
try:
    print(b"a".center(10**30, b"*"))
except OverflowError as error:
    print("OverflowError", error)
