# A cycle that a finaliser makes needs another collection.
# level: detail
# needs: functions, del, classes, finalizers, import gc
# exercises: finalize_garbage
# since: 3.9
import gc


class Noisy:
    def __init__(self, name):
        self.name = name

    def __del__(self):
        print("del", self.name)


gc.disable()


class A:
    def __del__(self):
        b = Noisy("b")
        b.me = b


a = A()
a.me = a
del a
for n in 1, 2:
    print("collect", n)
    gc.collect()
