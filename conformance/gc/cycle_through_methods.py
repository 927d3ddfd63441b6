# A cycle is found through bound methods of both kinds.
# level: language
# needs: functions, del, classes, finalizers, import gc
# exercises: method_traverse
# since: 3.9
import gc


class Noisy:
    def __init__(self, name):
        self.name = name

    def __del__(self):
        print("del", self.name)


a = Noisy("a")
a.method = a.__init__
a.builtin = [a].append
a.wrapper = a.__eq__
del a
gc.collect()
print("after")
