# A view of wide items gives its bytes, not its items.
# level: language
# needs:
# exercises: _PyBytes_FromBuffer
# since:
print(bytes(memoryview(b"aabb").cast("H")))
