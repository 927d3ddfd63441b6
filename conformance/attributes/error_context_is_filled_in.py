# An AttributeError from a hook gets the name and object unless it has one already.
# level: detail
# needs: functions, call-unpacking, classes, exceptions, builtin AttributeError
# exercises: _PyObject_SetAttributeErrorContext
# since: 3.10
class C:
    def __getattr__(self, n):
        raise AttributeError("m", **extra)
c = C()
for extra in {}, {"name":
    "own"}:
    try:
        c.x
    except AttributeError as e:
        print(e.name, e.obj is c)
