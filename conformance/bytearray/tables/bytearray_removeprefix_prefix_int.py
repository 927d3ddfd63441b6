# `bytearray.removeprefix` raises TypeError for an int as its prefix.
# level: language
# needs:
# exercises: bytearray_removeprefix_impl
# since:
try:
    print(bytearray(b"abc").removeprefix(98))
except TypeError:
    print("TypeError")
