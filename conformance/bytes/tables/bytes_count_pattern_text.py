# `bytes.count` raises TypeError for text as its pattern.
# level: language
# needs:
# exercises: bytes_count_impl
# since:
try:
    print(b"abab".count(b"ab".decode()))
except TypeError:
    print("TypeError")
