# `bytes.rindex` raises TypeError for text as its pattern.
# level: language
# needs:
# exercises: bytes_rindex_impl
# since:
try:
    print(b"abab".rindex(b"ab".decode()))
except TypeError:
    print("TypeError")
