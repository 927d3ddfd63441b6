# A bytearray can grow again once every view is released.
# level: detail
# needs: exceptions, builtin BufferError, builtin bytearray, builtin memoryview
# exercises: bytearray_releasebuffer
# since: 3.9
a = bytearray(1)
m = memoryview(a)
n = memoryview(a)
m.release()
try:
    a.append(1)
except BufferError:
    print("BufferError")
n.release()
a.append(1)
print(a)
