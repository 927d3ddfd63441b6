# `bytearray.removeprefix` raises TypeError for text as its prefix.
# level: language
# needs: exceptions, bytes, builtin TypeError, builtin bytearray
# exercises: bytearray_removeprefix_impl
# since: 3.9
try:
    print(bytearray(b"abc").removeprefix(b"ab".decode()))
except TypeError:
    print("TypeError")
