# Garbage that has survived a collection needs an older one.
# level: detail
# needs:
# exercises: gc_collect_main
# since:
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
