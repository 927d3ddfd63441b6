# Bytes literals take hex, octal and letter escapes.
# level: language
# needs:
# exercises: decode_bytes_with_escapes
# since:
print(list(b"\x00\xff\377\n\\A"))
