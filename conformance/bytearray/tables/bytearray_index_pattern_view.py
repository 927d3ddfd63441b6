# `bytearray.index` accepts a memoryview as its pattern.
# level: language
# needs: bytes, builtin bytearray, builtin memoryview
# exercises: bytearray_index_impl
# since: 3.9
print(bytearray(b"abc").index(memoryview(b"bc")))
