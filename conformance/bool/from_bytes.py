# bool.from_bytes gives a bool.
# level: language
# needs: bytes, builtin bool
# exercises: int_from_bytes_impl
# since: 3.9
print(bool.from_bytes(b"\2", "big"), bool.from_bytes(b"\0", "big"))
