# Attributes cannot be set through super().
# level: language
# needs: classes, inheritance, exceptions, builtin AttributeError, builtin super
# exercises: PySuper_Type
# since: 3.9
class A:
    x = 0
class B(A):
    pass
try:
    super(B, B()).x = 1
except AttributeError:
    print("AttributeError")
