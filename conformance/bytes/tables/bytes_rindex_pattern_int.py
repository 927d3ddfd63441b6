# `bytes.rindex` accepts an int as its pattern.
# level: language
# needs:
# exercises: bytes_rindex_impl
# since:
print(b"abab".rindex(98))
