# The linearisation keeps the order of every base's own.
# level: language
# needs: classes, inheritance, multiple-inheritance
# exercises: pmerge
# since: 3.9
class A:
    pass
class B:
    pass
class C:
    pass
class D:
    pass
class K1(A, B, C):
    pass
class K2(D, B):
    pass
class K3(D, A):
    pass
class Z(K1, K2, K3):
    pass
for c in Z.__mro__:
    print(c.__name__)
