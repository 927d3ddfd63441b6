# `bytes.replace` accepts a memoryview as its replacement.
# level: language
# needs: bytes, builtin memoryview
# exercises: bytes_replace_impl
# since: 3.9
print(b"abc".replace(b"b", memoryview(b"--")))
