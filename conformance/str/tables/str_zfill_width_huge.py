# `str.zfill` raises OverflowError for an int beyond a machine word as its width.
# level: detail
# needs: exceptions, big-ints, builtin OverflowError
# exercises: unicode_zfill_impl
# since: 3.9
try:
    print("-1".zfill(10**30))
except OverflowError as error:
    print("OverflowError", error)
