# A subclass fills itself in __init__.
# level: language
# needs:
# exercises: bytearray___init___impl
# since:
class A(bytearray):
    def __init__(self, n):
        bytearray.__init__(self, b"x" * n)


a = A(2)
a += b"y"
print(bytes(a), type(a) is A, type(a + a) is bytearray)
