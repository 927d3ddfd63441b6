# Leading bytes of sign do not change the value.
# level: language
# needs: keyword-arguments, bytes, builtin int
# exercises: _PyLong_FromByteArray
# since: 3.9
print(
    int.from_bytes(b"\xff" * 20, "big", signed=True),
    int.from_bytes(b"\0" * 20 + b"\x80", "big", signed=True),
    int.from_bytes(b"\xff\x7f", "big", signed=True),
)
