# Every reference is dead before the first callback runs.
# level: detail
# needs: functions, del, classes, import weakref
# exercises: PyObject_ClearWeakRefs
# since: 3.9
import weakref


class Plain:
    pass


def callback(ref):
    print(r(), s())


a = Plain()
r = weakref.ref(a, callback)
s = weakref.ref(a, callback)
del a
