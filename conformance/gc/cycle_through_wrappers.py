# A cycle is found through enumerate, zip, map, filter and slice.
# level: language
# needs: functions, del, classes, finalizers, import gc, builtin enumerate, builtin filter, builtin id, builtin iter, builtin map, builtin slice, builtin zip
# exercises: enum_traverse
# since: 3.9
import gc


class Noisy:
    def __init__(self, name):
        self.name = name

    def __del__(self):
        print("del", self.name)


a = Noisy("a")
a.links = enumerate([a]), zip([a]), map(id, [a]), filter(None, [a]), slice(a), iter(a.__init__, 0)
del a
gc.collect()
print("after")
