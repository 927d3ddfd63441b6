# `bytes.replace` accepts a memoryview as its replacement.
# level: language
# needs:
# exercises: bytes_replace_impl
# since:
print(b"abc".replace(b"b", memoryview(b"--")))
