# A plain object() takes no attributes.
# level: language
# needs: exceptions, builtin AttributeError, builtin object
# exercises: _PyObject_GenericSetAttrWithDict
# since: 3.9
o = object()
try:
    o.x = 1
except AttributeError:
    print("AttributeError")
try:
    o.__dict__
except AttributeError:
    print("AttributeError")
