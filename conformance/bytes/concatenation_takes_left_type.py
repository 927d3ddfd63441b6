# Any buffer can be added, and the left operand gives the type.
# level: language
# needs:
# exercises: bytes_concat
# since:
print(
    b"a" + bytearray(b"b"), bytearray(b"a") + b"b", b"a" + memoryview(b"b"), b"" + bytearray(b"c")
)
