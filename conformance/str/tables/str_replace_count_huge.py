# `str.replace` raises OverflowError for an int beyond a machine word as its count.
# level: detail
# needs: exceptions, big-ints, builtin OverflowError
# exercises: unicode_replace_impl
# since: 3.9
try:
    print("aaa".replace("a", "b", 10**30))
except OverflowError as error:
    print("OverflowError", error)
