# The finaliser runs first, then the callbacks from newest to oldest, with all references dead.
# level: detail
# needs: functions, lambda, default-arguments, del, classes, finalizers, comprehensions, import _weakref, builtin range
# exercises: PyObject_ClearWeakRefs
# since: 3.9
from _weakref import ref
class C:
    def __del__(self): print("del", refs[0]() is self)
x = C()
refs = [ref(x, lambda r, n=n: print(n, [(r(), r.__callback__) for r in refs])) for n in range(3)]
del refs[1]
del x
