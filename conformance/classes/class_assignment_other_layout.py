# A class with another layout is refused.
# level: language
# needs: classes, inheritance, slots, exceptions, builtin TypeError, builtin list
# exercises: compatible_for_assignment
# since: 3.9
class A:
    pass
class L(list):
    pass
class S:
    __slots__ = ("x",)
try:
    A().__class__ = L
except TypeError:
    print("TypeError")
try:
    S().__class__ = A
except TypeError:
    print("TypeError")
