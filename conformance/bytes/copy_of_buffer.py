# Bytes made from a bytearray do not follow its changes.
# level: language
# needs: bytes, builtin bytearray, builtin bytes
# exercises: _PyBytes_FromBuffer
# since: 3.9
a = bytearray(b"ab")
b = bytes(a)
a[0] = 0
print(b)
