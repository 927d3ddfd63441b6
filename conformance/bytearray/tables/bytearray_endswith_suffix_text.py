# `bytearray.endswith` raises TypeError for text as its suffix.
# level: language
# needs: exceptions, bytes, builtin TypeError, builtin bytearray
# exercises: bytearray_endswith_impl
# since: 3.9
try:
    print(bytearray(b"abc").endswith(b"bc".decode()))
except TypeError:
    print("TypeError")
