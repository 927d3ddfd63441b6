# Without a dict, an instance cannot hide a class variable.
# level: language
# needs:
# exercises: _PyObject_GenericSetAttrWithDict
# since:
class C:
    __slots__ = ()
    x = 1
try:
    C().x = 2
except AttributeError:
    print("AttributeError")
