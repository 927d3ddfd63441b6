# A view of wide items gives its bytes, not its items.
# level: language
# needs: bytes, builtin bytes, builtin memoryview
# exercises: _PyBytes_FromBuffer
# since: 3.9
print(bytes(memoryview(b"aabb").cast("H")))
