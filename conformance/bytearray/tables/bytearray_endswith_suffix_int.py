# `bytearray.endswith` raises TypeError for an int as its suffix.
# level: language
# needs: exceptions, bytes, builtin TypeError, builtin bytearray
# exercises: bytearray_endswith_impl
# since: 3.9
try:
    print(bytearray(b"abc").endswith(98))
except TypeError:
    print("TypeError")
