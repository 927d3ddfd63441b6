# A weak reference's failing callback is reported, and the others still run.
# level: detail
# needs: lambda, del, classes, import gc, import sys, import weakref
# exercises: handle_weakrefs
# since: 3.9
import gc
import sys
import weakref


class Plain:
    pass


gc.disable()
sys.unraisablehook = lambda u: print(u.exc_type.__name__)
a = Plain()
a.me = a
r = weakref.ref(a, lambda r: print("other"))
s = weakref.ref(a, lambda r: 1 / 0)
del a
gc.collect()
