# `bytes.join` accepts an iterator as its source.
# level: language
# needs:
# exercises: bytes_join_impl
# since:
print(b"-".join(iter([b"a", b"b"])))
