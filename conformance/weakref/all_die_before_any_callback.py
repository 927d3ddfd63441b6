# Every reference is dead before the first callback runs.
# level: detail
# needs:
# exercises: PyObject_ClearWeakRefs
# since:
import weakref


class Plain:
    pass


def callback(ref):
    print(r(), s())


a = Plain()
r = weakref.ref(a, callback)
s = weakref.ref(a, callback)
del a
