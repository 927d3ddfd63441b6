# A view that is itself exported refuses release.
# level: detail
# needs: exceptions, bytes, builtin BufferError, builtin memoryview
# exercises: _memory_release
# since: 3.12
m = memoryview(b"a")
inner = m.__buffer__(0)
try:
    m.release()
except BufferError as e:
    print(e)
inner.release()
m.release()
