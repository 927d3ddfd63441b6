# bool.from_bytes gives a bool.
# level: language
# needs:
# exercises: int_from_bytes_impl
# since:
print(bool.from_bytes(b"\2", "big"), bool.from_bytes(b"\0", "big"))
