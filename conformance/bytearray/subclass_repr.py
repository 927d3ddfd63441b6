# The repr of a subclass has its name.
# level: language
# needs:
# exercises: bytearray_repr
# since:
class MyBytearray(bytearray):
    pass


print(repr(MyBytearray(b"a\n\xff")))
