# object.__getstate__ gives None, a dict, or a pair with the slots.
# level: language
# needs: classes, inheritance, slots
# exercises: object_getstate_default
# since: 3.11
class A:
    pass
class B(A):
    __slots__ = ("s", "unset")
a, b = A(), B()
print(a.__getstate__())
a.x = b.s = 1
print(a.__getstate__(), b.__getstate__())
b.y = 2
print(b.__getstate__())
