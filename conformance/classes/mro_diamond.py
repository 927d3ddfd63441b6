# In a diamond, both sides come before the shared base.
# level: language
# needs: classes, inheritance, multiple-inheritance, builtin object
# exercises: mro_implementation_unlocked
# since: 3.9
class A:
    x = "A"
class B(A):
    pass
class C(A):
    x = "C"
class D(B, C):
    pass
print(D.x, D.__mro__ == (D, B, C, A, object))
