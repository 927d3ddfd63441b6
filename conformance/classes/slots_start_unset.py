# A slot is missing until it is set, and again after del.
# level: language
# needs:
# exercises: PyMember_GetOne
# since:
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
