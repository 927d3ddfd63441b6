# Slices of length one or zero are shared objects.
# level: detail
# needs: bytes, slices, builtin bytes
# exercises: PyBytes_FromStringAndSize
# since: 3.9
b = b"aba"
print(b[:1] is b[2:], b[:0] is bytes(), b[:] is b, bytes(b) is b, b * 1 is b, b.strip() is b)
