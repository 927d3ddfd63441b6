# A slot is missing until it is set, and again after del.
# level: language
# needs: del, classes, slots, exceptions, builtin AttributeError
# exercises: PyMember_GetOne
# since: 3.9
class C:
    __slots__ = ("x",)
c = C()
try:
    c.x
except AttributeError:
    print("AttributeError")
c.x = None
print(c.x)
del c.x
try:
    del c.x
except AttributeError:
    print("AttributeError")
