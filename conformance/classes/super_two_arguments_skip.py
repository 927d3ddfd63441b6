# super(C, obj) starts after C.
# level: language
# needs: classes, inheritance, exceptions, builtin AttributeError, builtin super
# exercises: do_super_lookup
# since: 3.9
class A:
    x = "A"
class B(A):
    x = "B"
class C(B):
    x = "C"
print(super(C, C()).x, super(B, C()).x)
try:
    super(A, C()).x
except AttributeError:
    print("AttributeError")
