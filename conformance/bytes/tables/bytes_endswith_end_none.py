# `bytes.endswith` accepts None as its end.
# level: language
# needs: bytes
# exercises: bytes_endswith_impl
# since: 3.9
print(b"ab".endswith(b"a", 0, None))
