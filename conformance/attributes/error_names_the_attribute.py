# A failed lookup records the name and the object.
# level: language
# needs:
# exercises: _PyObject_SetAttributeErrorContext
# since:
o = object()
try:
    o.missing
except AttributeError as e:
    print(e.name, e.obj is o)
