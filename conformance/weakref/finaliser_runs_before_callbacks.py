# __del__ still sees live references, whose callbacks come after it.
# level: detail
# needs:
# exercises: PyObject_ClearWeakRefs
# since:
import weakref


class A:
    def __del__(self):
        print("del", r() is self)


def callback(ref):
    print("callback")


a = A()
r = weakref.ref(a, callback)
del a
