# `bytes.count` accepts an int as its pattern.
# level: language
# needs:
# exercises: bytes_count_impl
# since:
print(b"abab".count(98))
