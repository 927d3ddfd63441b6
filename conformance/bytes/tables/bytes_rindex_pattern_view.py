# `bytes.rindex` accepts a memoryview as its pattern.
# level: language
# needs: bytes, builtin memoryview
# exercises: bytes_rindex_impl
# since: 3.9
print(b"abab".rindex(memoryview(b"ab")))
