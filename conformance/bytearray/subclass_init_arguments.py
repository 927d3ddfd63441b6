# A subclass fills itself in __init__.
# level: language
# needs: functions, classes, inheritance, bytes, builtin bytearray, builtin bytes, builtin type
# exercises: bytearray___init___impl
# since: 3.9
class A(bytearray):
    def __init__(self, n):
        bytearray.__init__(self, b"x" * n)


a = A(2)
a += b"y"
print(bytes(a), type(a) is A, type(a + a) is bytearray)
