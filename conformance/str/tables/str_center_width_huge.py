# `str.center` raises OverflowError for an int beyond a machine word as its width.
# level: detail
# needs:
# exercises: unicode_center_impl
# since:
try:
    print("ab".center(10**30, "*"))
except OverflowError as error:
    print("OverflowError", error)
