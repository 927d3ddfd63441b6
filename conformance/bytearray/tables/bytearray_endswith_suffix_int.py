# `bytearray.endswith` raises TypeError for an int as its suffix.
# level: language
# needs:
# exercises: bytearray_endswith_impl
# since:
try:
    print(bytearray(b"abc").endswith(98))
except TypeError:
    print("TypeError")
