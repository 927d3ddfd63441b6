# `str.split` raises OverflowError for an int beyond a machine word as its limit.
# level: detail
# needs: exceptions, big-ints, builtin OverflowError
# exercises: unicode_split_impl
# since: 3.9
try:
    print("a,b,c".split(",", 10**30))
except OverflowError as error:
    print("OverflowError", error)
