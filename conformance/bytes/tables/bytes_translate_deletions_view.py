# `bytes.translate` accepts a memoryview as its deletions.
# level: language
# needs:
# exercises: bytes_translate_impl
# since:
print(b"abc".translate(None, memoryview(b"ca")))
