# Classes with the same slots can be exchanged.
# level: language
# needs: classes, slots, builtin type
# exercises: same_slots_added
# since: 3.9
class A:
    __slots__ = ("x", "y")
class B:
    __slots__ = ("x", "y")
a = A()
a.y = 1
a.__class__ = B
print(a.y, type(a) is B)
