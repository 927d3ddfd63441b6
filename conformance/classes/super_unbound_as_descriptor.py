# A one-argument super binds when it is read from an instance.
# level: language
# needs: classes, inheritance, exceptions, builtin AttributeError, builtin super
# exercises: super_descr_get
# since: 3.9
class A:
    x = 1
class B(A):
    x = 2
B.up = super(B)
print(B().up.x, super(B).__self__)
try:
    B.up.x
except AttributeError:
    print("AttributeError")
