# `bytes.split` raises OverflowError for an int beyond a machine word as its limit.
# level: detail
# needs: exceptions, big-ints, bytes, builtin OverflowError
# exercises: bytes_split_impl
# since: 3.9
try:
    print(b"a,b,c".split(b",", 10**30))
except OverflowError as error:
    print("OverflowError", error)
