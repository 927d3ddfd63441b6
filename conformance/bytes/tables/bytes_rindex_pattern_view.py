# `bytes.rindex` accepts a memoryview as its pattern.
# level: language
# needs:
# exercises: bytes_rindex_impl
# since:
print(b"abab".rindex(memoryview(b"ab")))
