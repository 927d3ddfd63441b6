# An unreachable cycle is finalised by a collection.
# level: language
# needs:
# exercises: finalize_garbage
# since:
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
