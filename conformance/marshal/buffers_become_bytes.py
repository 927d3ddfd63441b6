# Any contiguous buffer is written as bytes.
# level: detail
# needs: classes, inheritance, exceptions, bytes, slices, import marshal, builtin ValueError, builtin bytearray, builtin bytes, builtin int, builtin memoryview
# exercises: w_complex_object
# since: 3.9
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
