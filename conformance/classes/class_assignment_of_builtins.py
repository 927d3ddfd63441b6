# An object cannot move to or from a built-in class.
# level: language
# needs:
# exercises: object_set_class
# since:
class I(int):
    __slots__ = ()
n = 5
try:
    n.__class__ = I
except TypeError:
    print("TypeError")
try:
    I().__class__ = int
except TypeError:
    print("TypeError")
