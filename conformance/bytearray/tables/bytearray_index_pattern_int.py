# `bytearray.index` accepts an int as its pattern.
# level: language
# needs:
# exercises: bytearray_index_impl
# since:
print(bytearray(b"abc").index(98))
