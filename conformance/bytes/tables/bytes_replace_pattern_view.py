# `bytes.replace` accepts a memoryview as its pattern.
# level: language
# needs:
# exercises: bytes_replace_impl
# since:
print(b"abc".replace(memoryview(b"bc"), b"-"))
