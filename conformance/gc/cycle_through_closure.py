# A cycle is found through a closure's cell.
# level: language
# needs: functions, classes, finalizers, import gc
# exercises: cell_traverse
# since: 3.9
import gc


class Noisy:
    def __init__(self, name):
        self.name = name

    def __del__(self):
        print("del", self.name)


def make():
    a = Noisy("a")

    def f():
        return a

    a.f = f


make()
gc.collect()
print("after")
