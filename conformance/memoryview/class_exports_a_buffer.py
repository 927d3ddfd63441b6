# A class with __buffer__ is a bytes-like object.
# level: language
# needs: functions, classes, bytes, builtin bytes, builtin memoryview, builtin str
# exercises: slot_bf_getbuffer
# since: 3.12
class A:
    def __buffer__(self, flags):
        return memoryview(b"ab")


print(bytes(A()), b"x" + A(), b"cab".find(A()), str(A(), "ascii"), memoryview(A())[1])
