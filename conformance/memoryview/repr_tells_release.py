# The repr says whether the view is released.
# level: detail
# needs: bytes, builtin memoryview, builtin repr
# exercises: memory_repr
# since: 3.9
m = memoryview(b"")
print(repr(m).split(" at ")[0])
m.release()
print(repr(m).split(" at ")[0])
