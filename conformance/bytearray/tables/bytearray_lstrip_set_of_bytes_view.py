# `bytearray.lstrip` accepts a memoryview as its set of bytes.
# level: language
# needs: bytes, builtin bytearray, builtin memoryview
# exercises: bytearray_lstrip_impl
# since: 3.9
print(bytearray(b"babc").lstrip(memoryview(b"ab")))
