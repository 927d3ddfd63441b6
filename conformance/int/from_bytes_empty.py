# No bytes make zero.
# level: language
# needs:
# exercises: _PyLong_FromByteArray
# since:
print(int.from_bytes(b"", "big"), int.from_bytes(b"", "little", signed=True))
