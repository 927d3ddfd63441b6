# Any contiguous buffer is written as bytes.
# level: detail
# needs:
# exercises: w_complex_object
# since:
import marshal


class MyInt(int):
    pass


class MyBytes(bytes):
    pass


print(marshal.loads(marshal.dumps([bytearray(b"a"), memoryview(b"b"), MyBytes(b"c")])))
try:
    marshal.dumps(memoryview(b"abc")[::2])
except ValueError as e:
    print(e)
try:
    marshal.dumps(MyInt())
except ValueError as e:
    print(e)
