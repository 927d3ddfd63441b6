# `str.replace` raises OverflowError for an int beyond a machine word as its count.
# level: detail
# needs:
# exercises: unicode_replace_impl
# since:
try:
    print("aaa".replace("a", "b", 10**30))
except OverflowError as error:
    print("OverflowError", error)
