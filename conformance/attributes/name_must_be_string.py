# Attribute functions refuse a name that is not a string.
# level: language
# needs: classes, exceptions, bytes, builtin TypeError, builtin delattr, builtin getattr, builtin hasattr, builtin setattr
# exercises: PyObject_GetAttr
# since: 3.9
class C:
    pass
try:
    getattr(C(), 1, None)
except TypeError:
    print("TypeError")
try:
    setattr(C(), b"x", 1)
except TypeError:
    print("TypeError")
try:
    hasattr(C, None)
except TypeError:
    print("TypeError")
try:
    delattr(C, 1)
except TypeError:
    print("TypeError")
