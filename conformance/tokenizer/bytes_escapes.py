# Bytes literals take hex, octal and letter escapes.
# level: language
# needs: bytes, builtin list
# exercises: decode_bytes_with_escapes
# since: 3.9
print(list(b"\x00\xff\377\n\\A"))
