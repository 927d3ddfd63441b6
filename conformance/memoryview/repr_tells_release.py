# The repr says whether the view is released.
# level: detail
# needs:
# exercises: memory_repr
# since:
m = memoryview(b"")
print(repr(m).split(" at ")[0])
m.release()
print(repr(m).split(" at ")[0])
