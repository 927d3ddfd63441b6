# Unrelated bases are searched depth first.
# level: language
# needs: classes, inheritance, multiple-inheritance
# exercises: pmerge
# since: 3.9
class A:
    x = "A"
class B(A):
    pass
class C:
    x = "C"
class D(B, C):
    pass
print(D.x)
