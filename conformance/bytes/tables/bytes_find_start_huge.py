# `bytes.find` accepts an int beyond a machine word as its start.
# level: detail
# needs: big-ints, bytes
# exercises: bytes_find_impl
# since: 3.9
print(b"aba".find(b"a", 10**30))
