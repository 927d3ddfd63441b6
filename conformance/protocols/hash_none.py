# __hash__ = None makes instances unhashable, also of a hashable base.
# level: language
# needs: classes, inheritance, exceptions, builtin TypeError, builtin hash, builtin tuple
# exercises: PyObject_HashNotImplemented
# since: 3.9
class T(tuple):
    __hash__ = None
try:
    hash(T())
except TypeError:
    print("TypeError")
try:
    {T(): 1}
except TypeError:
    print("TypeError")
