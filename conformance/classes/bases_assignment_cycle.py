# A class cannot become its own ancestor.
# level: detail
# needs: classes, inheritance, exceptions, builtin TypeError
# exercises: type_set_bases
# since: 3.9
class A:
    pass
class B(A):
    pass
class C(B):
    pass
try:
    B.__bases__ = (C,)
except TypeError:
    print("TypeError")
print(B.__bases__ == (A,))
