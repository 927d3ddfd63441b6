# Attributes cannot be set through super().
# level: language
# needs:
# exercises: PySuper_Type
# since:
class A:
    x = 0
class B(A):
    pass
try:
    super(B, B()).x = 1
except AttributeError:
    print("AttributeError")
