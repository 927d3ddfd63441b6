# `bytearray.lstrip` raises TypeError for text as its set of bytes.
# level: language
# needs:
# exercises: bytearray_lstrip_impl
# since:
try:
    print(bytearray(b"babc").lstrip(b"ab".decode()))
except TypeError:
    print("TypeError")
