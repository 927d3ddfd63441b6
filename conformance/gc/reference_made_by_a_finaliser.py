# A weak reference that a finaliser makes to garbage is cleared without its callback.
# level: detail
# needs: functions, del, classes, finalizers, import _weakref, import gc
# exercises: handle_weakrefs
# since: 3.13
import gc
from _weakref import ref
class C:
    def __del__(self): made.append(ref(self, print))
made = []
x = C(); x.me = x
del x
gc.collect()
print(made[0]())
