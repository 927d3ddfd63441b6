# `bytearray.lstrip` accepts a memoryview as its set of bytes.
# level: language
# needs:
# exercises: bytearray_lstrip_impl
# since:
print(bytearray(b"babc").lstrip(memoryview(b"ab")))
