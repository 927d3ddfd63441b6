# A cycle is found through iterators and views.
# level: language
# needs: functions, del, classes, finalizers, sets, import gc, builtin iter, builtin reversed
# exercises: listiter_traverse
# since: 3.9
import gc


class Noisy:
    def __init__(self, name):
        self.name = name

    def __del__(self):
        print("del", self.name)


a = Noisy("a")
a.links = iter([a]), reversed([a]), iter((a,)), iter({a}), iter({0: a}.items()), {0: a}.values()
del a
gc.collect()
print("after")
