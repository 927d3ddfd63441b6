# A failed lookup records the name and the object.
# level: language
# needs: exceptions, builtin AttributeError, builtin object
# exercises: _PyObject_SetAttributeErrorContext
# since: 3.10
o = object()
try:
    o.missing
except AttributeError as e:
    print(e.name, e.obj is o)
