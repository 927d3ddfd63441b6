# A cycle is found through a function's defaults.
# level: language
# needs: functions, keyword-only, del, classes, finalizers, import gc
# exercises: func_traverse
# since: 3.9
import gc


class Noisy:
    def __init__(self, name):
        self.name = name

    def __del__(self):
        print("del", self.name)


a = Noisy("a")


def f(*, x=a):
    pass


a.f = f
del a, f
gc.collect()
print("after")
