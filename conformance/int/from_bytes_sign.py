# The top bit is a sign only when signed is given.
# level: language
# needs:
# exercises: _PyLong_FromByteArray
# since:
print(
    int.from_bytes(b"\xff\0", "big"),
    int.from_bytes(b"\xff\0", "big", signed=True),
    int.from_bytes(b"\xff\0", "little", signed=True),
)
