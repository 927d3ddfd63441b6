# A reference that dies first never calls back.
# level: language
# needs:
# exercises: PyObject_ClearWeakRefs
# since:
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
