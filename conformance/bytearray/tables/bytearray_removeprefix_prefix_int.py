# `bytearray.removeprefix` raises TypeError for an int as its prefix.
# level: language
# needs: exceptions, bytes, builtin TypeError, builtin bytearray
# exercises: bytearray_removeprefix_impl
# since: 3.9
try:
    print(bytearray(b"abc").removeprefix(98))
except TypeError:
    print("TypeError")
