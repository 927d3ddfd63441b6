# `bytes.strip` accepts a memoryview as its set of bytes.
# level: language
# needs:
# exercises: bytes_strip_impl
# since:
print(b"cbabc".strip(memoryview(b"bc")))
