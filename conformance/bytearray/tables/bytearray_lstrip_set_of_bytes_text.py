# `bytearray.lstrip` raises TypeError for text as its set of bytes.
# level: language
# needs: exceptions, bytes, builtin TypeError, builtin bytearray
# exercises: bytearray_lstrip_impl
# since: 3.9
try:
    print(bytearray(b"babc").lstrip(b"ab".decode()))
except TypeError:
    print("TypeError")
