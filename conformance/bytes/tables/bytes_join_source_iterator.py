# `bytes.join` accepts an iterator as its source.
# level: language
# needs: bytes, builtin iter
# exercises: bytes_join_impl
# since: 3.9
print(b"-".join(iter([b"a", b"b"])))
