# UTF-16 writes an astral character as two units.
# level: language
# needs: bytes
# exercises: utf16_encode
# since: 3.9
print(
    "a\U0001f600".encode("utf-16-be"),
    "\U00010000\U0010ffff".encode("utf-16-le"),
    b"\xd8\x3d\xde\x00".decode("utf-16-be"),
)
