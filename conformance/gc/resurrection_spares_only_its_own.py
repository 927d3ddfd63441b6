# Other garbage is freed although one cycle is resurrected.
# level: detail
# needs:
# exercises: handle_resurrected_objects
# since:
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
