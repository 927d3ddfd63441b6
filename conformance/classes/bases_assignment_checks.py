# __bases__ must be a non-empty tuple of classes.
# level: detail
# needs: classes, inheritance, exceptions, builtin TypeError
# exercises: type_set_bases
# since: 3.9
class A:
    pass
class C(A):
    pass
try:
    C.__bases__ = [A]
except TypeError:
    print("TypeError")
try:
    C.__bases__ = ()
except TypeError:
    print("TypeError")
try:
    C.__bases__ = (1,)
except TypeError:
    print("TypeError")
