# Unrelated bases are searched depth first.
# level: language
# needs:
# exercises: pmerge
# since:
class A:
    x = "A"
class B(A):
    pass
class C:
    x = "C"
class D(B, C):
    pass
print(D.x)
