# __class_getitem__ = None makes a class unsubscriptable, and type's subclasses are not generic.
# level: detail
# needs: classes, inheritance, exceptions, builtin TypeError, builtin int, builtin list, builtin type
# exercises: PyObject_GetItem
# since: 3.11
class L(list):
    __class_getitem__ = None
class M(type):
    pass
try:
    L[int]
except TypeError as e:
    print(e)
try:
    M[int]
except TypeError as e:
    print(e)
