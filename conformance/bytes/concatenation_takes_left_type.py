# Any buffer can be added, and the left operand gives the type.
# level: language
# needs: bytes, builtin bytearray, builtin memoryview
# exercises: bytes_concat
# since: 3.9
print(
    b"a" + bytearray(b"b"), bytearray(b"a") + b"b", b"a" + memoryview(b"b"), b"" + bytearray(b"c")
)
