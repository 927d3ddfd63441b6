# `bytes.hex` raises TypeError for None as its group size.
# level: language
# needs:
# exercises: bytes_hex_impl
# since:
try:
    print(b"abc".hex(":", None))
except TypeError:
    print("TypeError")
