# `bytes.rindex` accepts an int as its pattern.
# level: language
# needs: bytes
# exercises: bytes_rindex_impl
# since: 3.9
print(b"abab".rindex(98))
