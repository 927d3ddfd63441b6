# `bytearray.endswith` accepts a memoryview as its suffix.
# level: language
# needs: bytes, builtin bytearray, builtin memoryview
# exercises: bytearray_endswith_impl
# since: 3.9
print(bytearray(b"abc").endswith(memoryview(b"bc")))
