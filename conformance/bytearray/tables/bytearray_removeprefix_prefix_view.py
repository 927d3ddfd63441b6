# `bytearray.removeprefix` accepts a memoryview as its prefix.
# level: language
# needs: bytes, builtin bytearray, builtin memoryview
# exercises: bytearray_removeprefix_impl
# since: 3.9
print(bytearray(b"abc").removeprefix(memoryview(b"ab")))
