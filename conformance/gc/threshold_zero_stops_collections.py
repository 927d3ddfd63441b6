# A first threshold of zero turns automatic collection off.
# level: detail
# needs: functions, del, classes, finalizers, comprehensions, import gc, builtin range
# exercises: _PyObject_GC_Link
# since: 3.9
import gc


class Noisy:
    def __init__(self, name):
        self.name = name

    def __del__(self):
        print("del", self.name)


gc.set_threshold(0)
a = Noisy("a")
a.me = a
del a
keep = [[] for n in range(20000)]
print("still there")
gc.collect()
