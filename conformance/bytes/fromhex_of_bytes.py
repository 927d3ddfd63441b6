# fromhex also reads a bytes-like object.
# level: language
# needs: bytes, builtin bytearray, builtin bytes, builtin memoryview
# exercises: _PyBytes_FromHex
# since: 3.14
print(bytes.fromhex(b"41"), bytearray.fromhex(memoryview(b"42 43")))
