# `bytes.strip` accepts a memoryview as its set of bytes.
# level: language
# needs: bytes, builtin memoryview
# exercises: bytes_strip_impl
# since: 3.9
print(b"cbabc".strip(memoryview(b"bc")))
