# A view stays valid when nothing else refers to its exporter.
# level: language
# needs: functions, bytes, slices, builtin bytearray, builtin memoryview
# exercises: _PyManagedBuffer_FromObject
# since: 3.9
def make():
    return memoryview(bytearray(b"abc"))[1:]


m = make()
m[0] = 66
print(m.obj)
