# bytes() returns a subclass that __bytes__ gives.
# level: detail
# needs: functions, classes, inheritance, bytes, builtin bytes, builtin type
# exercises: bytes_new_impl
# since: 3.9
class MyBytes(bytes):
    pass


class A:
    def __bytes__(self):
        return MyBytes(b"a")


print(type(bytes(A())).__name__, type(MyBytes(b"a").__getnewargs__()[0]).__name__)
