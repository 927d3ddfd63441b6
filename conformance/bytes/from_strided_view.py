# Bytes are gathered from a view with gaps.
# level: language
# needs:
# exercises: _PyBytes_FromBuffer
# since:
m = memoryview(b"abcd")[::-2]
print(bytes(m), bytearray(m))
