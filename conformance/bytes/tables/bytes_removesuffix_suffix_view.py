# `bytes.removesuffix` accepts a memoryview as its suffix.
# level: language
# needs: bytes, builtin memoryview
# exercises: bytes_removesuffix_impl
# since: 3.9
print(b"abc".removesuffix(memoryview(b"bc")))
