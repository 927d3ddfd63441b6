# `bytes.hex` raises TypeError for a whole float as its group size.
# level: language
# needs: exceptions, floats, bytes, builtin TypeError
# exercises: bytes_hex_impl
# since: 3.9
try:
    print(b"abc".hex(":", 2.0))
except TypeError:
    print("TypeError")
