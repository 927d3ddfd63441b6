# `bytearray.removeprefix` raises TypeError for text as its prefix.
# level: language
# needs:
# exercises: bytearray_removeprefix_impl
# since:
try:
    print(bytearray(b"abc").removeprefix(b"ab".decode()))
except TypeError:
    print("TypeError")
