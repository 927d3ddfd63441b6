# `bytes.startswith` accepts a memoryview as its prefix.
# level: language
# needs: bytes, builtin memoryview
# exercises: bytes_startswith_impl
# since: 3.9
print(b"abc".startswith(memoryview(b"ab")))
