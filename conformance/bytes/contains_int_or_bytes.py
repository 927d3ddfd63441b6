# in takes one byte's value or a run of bytes.
# level: language
# needs: bytes, builtin bytearray
# exercises: bytes_contains
# since: 3.9
b = b"abc"
print(98 in b, 0 in b, b"bc" in b, b"" in b, bytearray(b"ac") in b)
