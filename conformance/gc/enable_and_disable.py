# Automatic collection can be switched, and collect works without it.
# level: language
# needs: functions, del, classes, finalizers, import gc
# exercises: gc_isenabled_impl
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
del a
gc.collect()
print(gc.isenabled())
gc.enable()
print(gc.isenabled())
