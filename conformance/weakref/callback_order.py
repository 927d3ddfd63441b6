# The finaliser runs first, then the callbacks from newest to oldest, with all references dead.
# level: detail
# needs:
# exercises: PyObject_ClearWeakRefs
# since:
from _weakref import ref
class C:
    def __del__(self): print("del", refs[0]() is self)
x = C()
refs = [ref(x, lambda r, n=n: print(n, [(r(), r.__callback__) for r in refs])) for n in range(3)]
del refs[1]
del x
