# backslashreplace reads each bad byte as an escape.
# level: language
# needs:
# exercises: _PyCodec_BackslashReplaceUnicodeDecodeError
# since:
print(b"a\xe2\x82(\xff".decode("utf-8", "backslashreplace"))
