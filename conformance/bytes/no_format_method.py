# Bytes have no format method, and take no specification.
# level: language
# needs: exceptions, bytes, builtin TypeError, builtin format, builtin hasattr
# exercises: bytes_mod
# since: 3.9
print(hasattr(b"", "format"), format(b"a"))
try:
    format(b"a", "s")
except TypeError:
    print("TypeError")
