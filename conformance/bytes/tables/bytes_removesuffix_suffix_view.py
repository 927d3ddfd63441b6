# `bytes.removesuffix` accepts a memoryview as its suffix.
# level: language
# needs:
# exercises: bytes_removesuffix_impl
# since:
print(b"abc".removesuffix(memoryview(b"bc")))
