# No bytes make zero.
# level: language
# needs: keyword-arguments, bytes, builtin int
# exercises: _PyLong_FromByteArray
# since: 3.9
print(int.from_bytes(b"", "big"), int.from_bytes(b"", "little", signed=True))
