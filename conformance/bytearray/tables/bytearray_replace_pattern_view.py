# `bytearray.replace` accepts a memoryview as its pattern.
# level: language
# needs:
# exercises: bytearray_replace_impl
# since:
print(bytearray(b"abc").replace(memoryview(b"bc"), b"-"))
