# `bytes.find` accepts None as its start.
# level: language
# needs: bytes
# exercises: bytes_find_impl
# since: 3.9
print(b"aba".find(b"a", None))
