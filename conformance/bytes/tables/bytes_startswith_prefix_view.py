# `bytes.startswith` accepts a memoryview as its prefix.
# level: language
# needs:
# exercises: bytes_startswith_impl
# since:
print(b"abc".startswith(memoryview(b"ab")))
