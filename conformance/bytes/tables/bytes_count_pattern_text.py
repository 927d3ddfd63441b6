# `bytes.count` raises TypeError for text as its pattern.
# level: language
# needs: exceptions, bytes, builtin TypeError
# exercises: bytes_count_impl
# since: 3.9
try:
    print(b"abab".count(b"ab".decode()))
except TypeError:
    print("TypeError")
