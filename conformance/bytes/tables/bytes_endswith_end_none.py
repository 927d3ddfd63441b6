# `bytes.endswith` accepts None as its end.
# level: language
# needs:
# exercises: bytes_endswith_impl
# since:
print(b"ab".endswith(b"a", 0, None))
