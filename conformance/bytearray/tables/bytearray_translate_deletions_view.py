# `bytearray.translate` accepts a memoryview as its deletions.
# level: language
# needs: bytes, builtin bytearray, builtin memoryview
# exercises: bytearray_translate_impl
# since: 3.9
print(bytearray(b"abc").translate(None, memoryview(b"ca")))
