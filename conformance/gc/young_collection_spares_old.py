# Garbage that has survived a collection needs an older one.
# level: detail
# needs: functions, del, classes, finalizers, import gc
# exercises: gc_collect_main
# since: 3.9
import gc


class Noisy:
    def __init__(self, name):
        self.name = name

    def __del__(self):
        print("del", self.name)


gc.disable()
a = Noisy("a")
a.me = a
gc.collect(0)
del a
for generation in 0, 1:
    print("collect", generation)
    gc.collect(generation)
