# Callbacks run first, then finalisers in order of creation, which find the cycle intact.
# level: detail
# needs: functions, lambda, del, classes, finalizers, import _weakref, import gc
# exercises: handle_weakrefs, finalize_garbage
# since: 3.9
import gc
from _weakref import ref
class C:
    def __init__(self, n): self.n = n
    def __del__(self): print("del", self.n, self.other.n, outside(), self.inside())
gc.collect()
a, b = C("a"), C("b")
a.other, b.other = b, a
a.inside = b.inside = ref(a, lambda r: print("garbage has no callbacks"))
outside = ref(b, lambda r: print("callback", r.__callback__ is not None))
del a, b
gc.collect()
