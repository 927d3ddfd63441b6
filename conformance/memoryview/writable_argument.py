# readinto needs a writable, contiguous buffer.
# level: detail
# needs:
# exercises: PyObject_GetBuffer
# since:
import io

try:
    io.BytesIO(b"a").readinto(b"x")
except TypeError as e:
    print(e)
try:
    io.BytesIO(b"a").readinto(memoryview(bytearray(4))[::2])
except TypeError as e:
    print(e)
