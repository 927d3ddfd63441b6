# Leading bytes of sign do not change the value.
# level: language
# needs:
# exercises: _PyLong_FromByteArray
# since:
print(
    int.from_bytes(b"\xff" * 20, "big", signed=True),
    int.from_bytes(b"\0" * 20 + b"\x80", "big", signed=True),
    int.from_bytes(b"\xff\x7f", "big", signed=True),
)
