# `bytes.count` accepts a memoryview as its pattern.
# level: language
# needs:
# exercises: bytes_count_impl
# since:
print(b"abab".count(memoryview(b"ab")))
