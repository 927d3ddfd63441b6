# `bytearray.endswith` accepts a memoryview as its suffix.
# level: language
# needs:
# exercises: bytearray_endswith_impl
# since:
print(bytearray(b"abc").endswith(memoryview(b"bc")))
