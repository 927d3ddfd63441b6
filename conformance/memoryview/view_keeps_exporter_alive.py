# A view stays valid when nothing else refers to its exporter.
# level: language
# needs:
# exercises: _PyManagedBuffer_FromObject
# since:
def make():
    return memoryview(bytearray(b"abc"))[1:]


m = make()
m[0] = 66
print(m.obj)
