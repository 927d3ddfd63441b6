# `bytearray.index` raises TypeError for text as its pattern.
# level: language
# needs:
# exercises: bytearray_index_impl
# since:
try:
    print(bytearray(b"abc").index(b"bc".decode()))
except TypeError:
    print("TypeError")
