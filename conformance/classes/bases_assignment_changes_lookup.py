# Assigning __bases__ changes what instances and subclasses inherit.
# level: detail
# needs: classes, inheritance, builtin isinstance
# exercises: type_set_bases
# since: 3.9
class A:
    x = "A"
class B:
    x = "B"
class C(A):
    pass
class D(C):
    pass
d = D()
print(d.x)
C.__bases__ = (B,)
print(d.x, isinstance(d, A), A.__subclasses__(), B.__subclasses__() == [C])
