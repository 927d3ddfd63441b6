# `bytearray.index` accepts an int as its pattern.
# level: language
# needs: bytes, builtin bytearray
# exercises: bytearray_index_impl
# since: 3.9
print(bytearray(b"abc").index(98))
