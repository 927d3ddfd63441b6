# `bytes.translate` accepts a memoryview as its deletions.
# level: language
# needs: bytes, builtin memoryview
# exercises: bytes_translate_impl
# since: 3.9
print(b"abc".translate(None, memoryview(b"ca")))
