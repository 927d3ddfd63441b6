# Bytes have no format method, and take no specification.
# level: language
# needs:
# exercises: bytes_mod
# since:
print(hasattr(b"", "format"), format(b"a"))
try:
    format(b"a", "s")
except TypeError:
    print("TypeError")
