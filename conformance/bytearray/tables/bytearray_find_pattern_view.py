# `bytearray.find` accepts a memoryview as its pattern.
# level: language
# needs: bytes, builtin bytearray, builtin memoryview
# exercises: bytearray_find_impl
# since: 3.9
print(bytearray(b"abc").find(memoryview(b"bc")))
