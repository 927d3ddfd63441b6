# Attribute functions refuse a name that is not a string.
# level: language
# needs:
# exercises: PyObject_GetAttr
# since:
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
