# `bytes.rstrip` accepts a memoryview as its set of bytes.
# level: language
# needs:
# exercises: bytes_rstrip_impl
# since:
print(b"abcb".rstrip(memoryview(b"bc")))
