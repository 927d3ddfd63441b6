# An unset slot's messages differ between reading and deleting.
# level: detail
# needs: del, classes, slots, exceptions, builtin AttributeError
# exercises: PyMember_GetOne
# since: 3.13
class Outer:
    class C:
        __slots__ = ("x",)
try:
    Outer.C().x
except AttributeError as e:
    print(e)
try:
    del Outer.C().x
except AttributeError as e:
    print(e)
print(Outer.C.x)
