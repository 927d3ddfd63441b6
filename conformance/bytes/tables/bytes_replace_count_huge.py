# `bytes.replace` raises OverflowError for an int beyond a machine word as its count.
# level: detail
# needs: exceptions, big-ints, bytes, builtin OverflowError
# exercises: bytes_replace_impl
# since: 3.9
try:
    print(b"aaa".replace(b"a", b"b", 10**30))
except OverflowError as error:
    print("OverflowError", error)
