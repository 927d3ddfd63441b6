# A bytearray can grow again once every view is released.
# level: detail
# needs:
# exercises: bytearray_releasebuffer
# since:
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
