# A cycle is found through a list, a tuple, a dict and a set.
# level: language
# needs: functions, del, classes, finalizers, sets, import gc
# exercises: subtract_refs
# since: 3.9
import gc


class Noisy:
    def __init__(self, name):
        self.name = name

    def __del__(self):
        print("del", self.name)


a = Noisy("a")
a.link = [({"k": {a}},)]
del a
gc.collect()
print("after")
