# A class with another layout is refused.
# level: language
# needs:
# exercises: compatible_for_assignment
# since:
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
