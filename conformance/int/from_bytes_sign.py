# The top bit is a sign only when signed is given.
# level: language
# needs: keyword-arguments, bytes, builtin int
# exercises: _PyLong_FromByteArray
# since: 3.9
print(
    int.from_bytes(b"\xff\0", "big"),
    int.from_bytes(b"\xff\0", "big", signed=True),
    int.from_bytes(b"\xff\0", "little", signed=True),
)
