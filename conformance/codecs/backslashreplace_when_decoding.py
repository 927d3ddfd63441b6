# backslashreplace reads each bad byte as an escape.
# level: language
# needs: bytes
# exercises: _PyCodec_BackslashReplaceUnicodeDecodeError
# since: 3.9
print(b"a\xe2\x82(\xff".decode("utf-8", "backslashreplace"))
