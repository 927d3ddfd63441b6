# Without a dict, an instance cannot hide a class variable.
# level: language
# needs: classes, slots, exceptions, builtin AttributeError
# exercises: _PyObject_GenericSetAttrWithDict
# since: 3.9
class C:
    __slots__ = ()
    x = 1
try:
    C().x = 2
except AttributeError:
    print("AttributeError")
