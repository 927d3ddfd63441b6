# Methods of a built-in object cannot be replaced or deleted.
# level: language
# needs: del, exceptions, builtin AttributeError
# exercises: _PyObject_GenericSetAttrWithDict
# since: 3.9
x = []
try:
    x.append = 1
except AttributeError:
    print("AttributeError")
try:
    del x.append
except AttributeError:
    print("AttributeError")
