# `bytes.decode` raises TypeError for bytes as its error handler.
# level: language
# needs:
# exercises: bytes_decode_impl
# since:
try:
    print(b"a\xff".decode("ascii", "ignore".encode()))
except TypeError:
    print("TypeError")
