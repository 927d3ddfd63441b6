# `bytes.rstrip` accepts a memoryview as its set of bytes.
# level: language
# needs: bytes, builtin memoryview
# exercises: bytes_rstrip_impl
# since: 3.9
print(b"abcb".rstrip(memoryview(b"bc")))
