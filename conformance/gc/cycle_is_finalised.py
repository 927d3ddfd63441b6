# An unreachable cycle is finalised by a collection.
# level: language
# needs: functions, del, classes, finalizers, import gc
# exercises: finalize_garbage
# since: 3.9
import gc


class Noisy:
    def __init__(self, name):
        self.name = name

    def __del__(self):
        print("del", self.name)


a = Noisy("a")
a.me = a
del a
gc.collect()
print("after")
