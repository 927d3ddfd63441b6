# `bytearray.endswith` raises TypeError for text as its suffix.
# level: language
# needs:
# exercises: bytearray_endswith_impl
# since:
try:
    print(bytearray(b"abc").endswith(b"bc".decode()))
except TypeError:
    print("TypeError")
