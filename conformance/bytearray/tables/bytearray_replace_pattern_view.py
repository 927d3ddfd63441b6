# `bytearray.replace` accepts a memoryview as its pattern.
# level: language
# needs: bytes, builtin bytearray, builtin memoryview
# exercises: bytearray_replace_impl
# since: 3.9
print(bytearray(b"abc").replace(memoryview(b"bc"), b"-"))
