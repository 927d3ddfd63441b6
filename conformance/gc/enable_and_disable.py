# Automatic collection can be switched, and collect works without it.
# level: language
# needs:
# exercises: gc_isenabled_impl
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
del a
gc.collect()
print(gc.isenabled())
gc.enable()
print(gc.isenabled())
