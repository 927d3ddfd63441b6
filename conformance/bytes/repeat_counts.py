# A count below one gives no bytes.
# level: language
# needs: bytes
# exercises: bytes_repeat
# since: 3.9
print(b"ab" * 3, 2 * b"\0", b"ab" * 0, b"ab" * -1)
