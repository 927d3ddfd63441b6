# Slots are compared in sorted order, so values keep their names.
# level: detail
# needs: classes, inheritance, slots, builtin hasattr
# exercises: same_slots_added
# since: 3.9
class A:
    __slots__ = ("x", "y")
class B:
    __slots__ = ("y", "x")
class C(B):
    __slots__ = ()
a = A()
a.x = 1
a.__class__ = C
print(a.x, hasattr(a, "y"))
