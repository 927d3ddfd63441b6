# A failed assignment records the name and object too.
# level: detail
# needs: exceptions, builtin AttributeError, builtin object
# exercises: _PyObject_GenericSetAttrWithDict
# since: 3.13
o = object()
try:
    o.x = 1
except AttributeError as e:
    print(e.name, e.obj is o)
