# A class without instances is freed by a collection.
# level: detail
# needs: del, classes, inheritance, import gc, import weakref
# exercises: type_traverse
# since: 3.9
import gc
import weakref

gc.disable()


class A:
    pass


class B(A):
    pass


r = weakref.ref(B)
del B
print(r() is None)
gc.collect()
print(r(), A.__subclasses__())
