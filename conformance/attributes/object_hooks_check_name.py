# object's own hooks refuse a name that is not a string.
# level: language
# needs: classes, exceptions, builtin TypeError, builtin object, builtin type
# exercises: _PyObject_GenericSetAttrWithDict
# since: 3.9
class C:
    pass
try:
    object.__getattribute__(C(), 1)
except TypeError:
    print("TypeError")
try:
    object.__setattr__(C(), 1, 2)
except TypeError:
    print("TypeError")
try:
    type.__getattribute__(C, 1)
except TypeError:
    print("TypeError")
