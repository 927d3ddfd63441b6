# __subclasses__ lists direct subclasses in order of definition.
# level: language
# needs: classes, inheritance
# exercises: type___subclasses___impl
# since: 3.9
class A:
    pass
class B(A):
    pass
class C(A):
    pass
class D(B):
    pass
print(A.__subclasses__() == [B, C], D.__subclasses__())
