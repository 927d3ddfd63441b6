# readinto needs a writable, contiguous buffer.
# level: detail
# needs: exceptions, bytes, slices, import io, builtin TypeError, builtin bytearray, builtin memoryview
# exercises: PyObject_GetBuffer
# since: 3.9
import io

try:
    io.BytesIO(b"a").readinto(b"x")
except TypeError as e:
    print(e)
try:
    io.BytesIO(b"a").readinto(memoryview(bytearray(4))[::2])
except TypeError as e:
    print(e)
