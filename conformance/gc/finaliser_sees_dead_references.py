# In a cycle, callbacks run before finalisers.
# level: detail
# needs:
# exercises: handle_weakrefs
# since:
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
