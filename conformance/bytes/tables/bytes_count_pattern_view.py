# `bytes.count` accepts a memoryview as its pattern.
# level: language
# needs: bytes, builtin memoryview
# exercises: bytes_count_impl
# since: 3.9
print(b"abab".count(memoryview(b"ab")))
