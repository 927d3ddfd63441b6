# Releasing a derived view leaves its parent usable.
# level: language
# needs: bytes, slices, builtin memoryview
# exercises: _memory_release
# since: 3.9
m = memoryview(b"ab")
m[:1].release()
m.cast("b").release()
memoryview(m).release()
print(m.tolist())
