# `str.rjust` raises OverflowError for an int beyond a machine word as its width.
# level: detail
# needs:
# exercises: unicode_rjust_impl
# since:
try:
    print("ab".rjust(10**30, "*"))
except OverflowError as error:
    print("OverflowError", error)
