# A weak reference that a finaliser makes to garbage is cleared without its callback.
# level: detail
# needs:
# exercises: handle_weakrefs
# since:
import gc
from _weakref import ref
class C:
    def __del__(self): made.append(ref(self, print))
made = []
x = C(); x.me = x
del x
gc.collect()
print(made[0]())
