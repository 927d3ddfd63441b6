# A reference dies as soon as the last strong one goes.
# level: detail
# needs: del, classes, import weakref
# exercises: PyObject_ClearWeakRefs
# since: 3.9
import weakref


class Plain:
    pass


a = Plain()
b = a
r = weakref.ref(a)
del a
print(r() is b)
del b
print(r())
