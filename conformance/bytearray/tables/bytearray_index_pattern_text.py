# `bytearray.index` raises TypeError for text as its pattern.
# level: language
# needs: exceptions, bytes, builtin TypeError, builtin bytearray
# exercises: bytearray_index_impl
# since: 3.9
try:
    print(bytearray(b"abc").index(b"bc".decode()))
except TypeError:
    print("TypeError")
