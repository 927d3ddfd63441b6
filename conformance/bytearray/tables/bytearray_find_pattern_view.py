# `bytearray.find` accepts a memoryview as its pattern.
# level: language
# needs:
# exercises: bytearray_find_impl
# since:
print(bytearray(b"abc").find(memoryview(b"bc")))
