# Callbacks run before the object's attributes are released.
# level: detail
# needs: functions, del, classes, finalizers, import weakref
# exercises: PyObject_ClearWeakRefs
# since: 3.9
import weakref


class Noisy:
    def __init__(self, name):
        self.name = name

    def __del__(self):
        print("del", self.name)


class Plain:
    pass


def callback(ref):
    print("callback")


a = Plain()
a.x = Noisy("attribute")
r = weakref.ref(a, callback)
del a
