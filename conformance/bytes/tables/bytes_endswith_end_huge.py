# `bytes.endswith` accepts an int beyond a machine word as its end.
# level: detail
# needs: big-ints, bytes
# exercises: bytes_endswith_impl
# since: 3.9
print(b"ab".endswith(b"a", 0, 10**30))
