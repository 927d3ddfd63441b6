# `bytes.hex` raises TypeError for None as its group size.
# level: language
# needs: exceptions, bytes, builtin TypeError
# exercises: bytes_hex_impl
# since: 3.9
try:
    print(b"abc".hex(":", None))
except TypeError:
    print("TypeError")
