# `bytes.rindex` raises TypeError for text as its pattern.
# level: language
# needs: exceptions, bytes, builtin TypeError
# exercises: bytes_rindex_impl
# since: 3.9
try:
    print(b"abab".rindex(b"ab".decode()))
except TypeError:
    print("TypeError")
