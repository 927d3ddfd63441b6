# `str.rsplit` raises OverflowError for an int beyond a machine word as its limit.
# level: detail
# needs:
# exercises: unicode_rsplit_impl
# since:
try:
    print("a,b,c".rsplit(",", 10**30))
except OverflowError as error:
    print("OverflowError", error)
