# A reference that dies first never calls back.
# level: language
# needs: del, classes, import gc, import weakref
# exercises: PyObject_ClearWeakRefs
# since: 3.9
import gc
import weakref


class Plain:
    pass


a = Plain()
weakref.ref(a, print)
gc.collect()
del a
gc.collect()
print("no call")
