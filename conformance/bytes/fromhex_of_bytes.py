# fromhex also reads a bytes-like object.
# level: language
# needs:
# exercises: _PyBytes_FromHex
# since:
print(bytes.fromhex(b"41"), bytearray.fromhex(memoryview(b"42 43")))
