# del on a subclass does not reach the base.
# level: language
# needs: del, classes, inheritance, exceptions, builtin AttributeError
# exercises: type_setattro
# since: 3.9
class A:
    x = 1
class B(A):
    x = 2
del B.x
print(B.x)
try:
    del B.x
except AttributeError:
    print("AttributeError")
