# Other garbage is freed although one cycle is resurrected.
# level: detail
# needs: functions, del, classes, finalizers, import gc, builtin len
# exercises: handle_resurrected_objects
# since: 3.9
import gc

gc.disable()
saved = []


class A:
    def __del__(self):
        saved.append(self)


gc.collect()
a = A()
a.me = a
b = []
b.append(b)
del a, b
print(gc.collect(), len(saved))
