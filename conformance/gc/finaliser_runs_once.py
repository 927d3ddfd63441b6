# A resurrected object is not finalised again.
# level: detail
# needs: functions, classes, finalizers, import gc
# exercises: PyObject_CallFinalizerFromDealloc
# since: 3.9
import gc

saved = []


class A:
    def __del__(self):
        print("del")
        saved.append(self)


A()
print(gc.is_finalized(saved[0]), gc.is_finalized(saved))
saved.clear()
print("after")
