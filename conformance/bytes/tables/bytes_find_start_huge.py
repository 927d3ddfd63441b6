# `bytes.find` accepts an int beyond a machine word as its start.
# level: detail
# needs:
# exercises: bytes_find_impl
# since:
print(b"aba".find(b"a", 10**30))
