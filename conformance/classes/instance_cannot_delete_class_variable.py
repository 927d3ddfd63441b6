# del on an instance does not reach the class.
# level: language
# needs: del, classes, exceptions, builtin AttributeError
# exercises: _PyObject_GenericSetAttrWithDict
# since: 3.9
class C:
    x = 1
try:
    del C().x
except AttributeError:
    print("AttributeError")
print(C.x)
