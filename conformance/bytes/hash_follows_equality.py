# Equal bytes are one key, whatever their class or origin.
# level: language
# needs: classes, inheritance, bytes, slices, builtin bytes, builtin memoryview
# exercises: bytes_hash
# since: 3.9
class MyBytes(bytes):
    pass


print({b"ab": 1}[bytes([97, 98])], {b"ab": 2}[MyBytes(b"ab")], {b"ab": 3}[memoryview(b"xab")[1:]])
