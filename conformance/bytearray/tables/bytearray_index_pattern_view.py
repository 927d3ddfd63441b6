# `bytearray.index` accepts a memoryview as its pattern.
# level: language
# needs:
# exercises: bytearray_index_impl
# since:
print(bytearray(b"abc").index(memoryview(b"bc")))
