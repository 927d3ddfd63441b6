# A plain object() takes no attributes.
# level: language
# needs:
# exercises: _PyObject_GenericSetAttrWithDict
# since:
o = object()
try:
    o.x = 1
except AttributeError:
    print("AttributeError")
try:
    o.__dict__
except AttributeError:
    print("AttributeError")
