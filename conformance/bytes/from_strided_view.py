# Bytes are gathered from a view with gaps.
# level: language
# needs: bytes, slices, builtin bytearray, builtin bytes, builtin memoryview
# exercises: _PyBytes_FromBuffer
# since: 3.9
m = memoryview(b"abcd")[::-2]
print(bytes(m), bytearray(m))
