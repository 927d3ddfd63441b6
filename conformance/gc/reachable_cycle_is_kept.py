# A cycle with a reference from outside is left whole.
# level: language
# needs: functions, del, classes, finalizers, import gc
# exercises: move_unreachable
# since: 3.9
import gc


class Noisy:
    def __init__(self, name):
        self.name = name

    def __del__(self):
        print("del", self.name)


class Plain:
    pass


a = Noisy("a")
b = Plain()
a.b = b
b.a = a
del a
gc.collect()
print(b.a.name)
del b
gc.collect()
