# A one-argument super binds when it is read from an instance.
# level: language
# needs:
# exercises: super_descr_get
# since:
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
