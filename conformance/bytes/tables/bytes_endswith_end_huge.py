# `bytes.endswith` accepts an int beyond a machine word as its end.
# level: detail
# needs:
# exercises: bytes_endswith_impl
# since:
print(b"ab".endswith(b"a", 0, 10**30))
