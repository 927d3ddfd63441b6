# `bytearray.translate` accepts a memoryview as its deletions.
# level: language
# needs:
# exercises: bytearray_translate_impl
# since:
print(bytearray(b"abc").translate(None, memoryview(b"ca")))
