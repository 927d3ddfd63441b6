# A subclass that goes first and declines is not asked again.
# level: language
# needs:
# exercises: SLOT1BINFULL
# since:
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
