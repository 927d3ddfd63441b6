# `bytes.count` accepts an int as its pattern.
# level: language
# needs: bytes
# exercises: bytes_count_impl
# since: 3.9
print(b"abab".count(98))
