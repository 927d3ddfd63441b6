# del on an instance does not reach the class.
# level: language
# needs:
# exercises: _PyObject_GenericSetAttrWithDict
# since:
class C:
    x = 1
try:
    del C().x
except AttributeError:
    print("AttributeError")
print(C.x)
