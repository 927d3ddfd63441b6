# `bytes.find` accepts None as its start.
# level: language
# needs:
# exercises: bytes_find_impl
# since:
print(b"aba".find(b"a", None))
