# `bytes.decode` raises TypeError for bytes as its error handler.
# level: language
# needs: exceptions, bytes, builtin TypeError
# exercises: bytes_decode_impl
# since: 3.9
try:
    print(b"a\xff".decode("ascii", "ignore".encode()))
except TypeError:
    print("TypeError")
