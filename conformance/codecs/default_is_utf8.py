# Text is encoded and decoded as UTF-8 unless told otherwise.
# level: language
# needs: bytes, builtin bytearray
# exercises: unicode_encode_impl
# since: 3.9
print("\u20ac".encode(), b"\xe2\x82\xac".decode(), bytearray(b"\xc3\xa9").decode())
