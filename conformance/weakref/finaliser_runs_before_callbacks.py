# __del__ still sees live references, whose callbacks come after it.
# level: detail
# needs: functions, del, classes, finalizers, import weakref
# exercises: PyObject_ClearWeakRefs
# since: 3.9
import weakref


class A:
    def __del__(self):
        print("del", r() is self)


def callback(ref):
    print("callback")


a = A()
r = weakref.ref(a, callback)
del a
