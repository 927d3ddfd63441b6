# __bases__ must be a non-empty tuple of classes.
# level: language
# needs:
# exercises: type_set_bases
# since:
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
