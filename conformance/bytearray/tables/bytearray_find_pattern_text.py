# `bytearray.find` raises TypeError for text as its pattern.
# level: language
# needs:
# exercises: bytearray_find_impl
# since:
try:
    print(bytearray(b"abc").find(b"bc".decode()))
except TypeError:
    print("TypeError")
