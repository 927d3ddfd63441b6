# Bytes made from a bytearray do not follow its changes.
# level: language
# needs:
# exercises: _PyBytes_FromBuffer
# since:
a = bytearray(b"ab")
b = bytes(a)
a[0] = 0
print(b)
