# An object cannot move to or from a built-in class.
# level: language
# needs: classes, inheritance, slots, exceptions, builtin TypeError, builtin int
# exercises: object_set_class
# since: 3.9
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
