# `bytes.hex` raises OverflowError for an int beyond a machine word as its group size.
# level: detail
# needs: exceptions, big-ints, bytes, builtin OverflowError
# exercises: bytes_hex_impl
# since: 3.9
try:
    print(b"abc".hex(":", 10**30))
except OverflowError as error:
    print("OverflowError", error)
