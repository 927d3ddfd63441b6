# `bytearray.removeprefix` accepts a memoryview as its prefix.
# level: language
# needs:
# exercises: bytearray_removeprefix_impl
# since:
print(bytearray(b"abc").removeprefix(memoryview(b"ab")))
