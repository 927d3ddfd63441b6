# A failed assignment records the name and object too.
# level: detail
# needs:
# exercises: _PyObject_GenericSetAttrWithDict
# since:
o = object()
try:
    o.x = 1
except AttributeError as e:
    print(e.name, e.obj is o)
