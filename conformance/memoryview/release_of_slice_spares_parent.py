# Releasing a derived view leaves its parent usable.
# level: language
# needs:
# exercises: _memory_release
# since:
m = memoryview(b"ab")
m[:1].release()
m.cast("b").release()
memoryview(m).release()
print(m.tolist())
