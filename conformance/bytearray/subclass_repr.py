# The repr of a subclass has its name.
# level: language
# needs: classes, inheritance, bytes, builtin bytearray, builtin repr
# exercises: bytearray_repr
# since: 3.9
class MyBytearray(bytearray):
    pass


print(repr(MyBytearray(b"a\n\xff")))
