# A count below one gives no bytes.
# level: language
# needs:
# exercises: bytes_repeat
# since:
print(b"ab" * 3, 2 * b"\0", b"ab" * 0, b"ab" * -1)
