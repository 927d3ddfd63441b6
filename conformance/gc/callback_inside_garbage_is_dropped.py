# A reference that is itself garbage does not call back.
# level: detail
# needs: del, classes, import gc, import weakref
# exercises: handle_weakrefs
# since: 3.9
import gc
import weakref


class Plain:
    pass


gc.disable()
a = Plain()
a.me = a
a.ref = weakref.ref(a, print)
del a
gc.collect()
print("no call")
