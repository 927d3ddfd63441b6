# In a cycle, callbacks run before finalisers.
# level: detail
# needs: functions, lambda, del, classes, finalizers, import gc, import weakref
# exercises: handle_weakrefs
# since: 3.9
import gc
import weakref

gc.disable()


class A:
    def __del__(self):
        print("del", r())


a = A()
a.me = a
r = weakref.ref(a, lambda r: print("callback"))
del a
gc.collect()
