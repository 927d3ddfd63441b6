# A cycle is found through a dict's key.
# level: language
# needs: functions, del, classes, finalizers, import gc
# exercises: dict_traverse
# since: 3.9
import gc


class Noisy:
    def __init__(self, name):
        self.name = name

    def __del__(self):
        print("del", self.name)


a = Noisy("a")
a.link = {a: 0}
del a
gc.collect()
print("after")
