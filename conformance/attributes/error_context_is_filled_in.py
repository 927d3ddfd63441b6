# An AttributeError from a hook gets the name and object unless it has one already.
# level: detail
# needs:
# exercises: _PyObject_SetAttributeErrorContext
# since:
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
