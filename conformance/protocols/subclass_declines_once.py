# A subclass that goes first and declines is not asked again.
# level: language
# needs: functions, classes, inheritance, exceptions, builtin NotImplemented, builtin TypeError
# exercises: SLOT1BINFULL
# since: 3.9
class A:
    def __or__(self, o):
        print("or")
        return NotImplemented
class B(A):
    def __ror__(self, o):
        print("ror")
        return NotImplemented
try:
    A() | B()
except TypeError:
    print("TypeError")
