# A cycle is found through property, staticmethod, classmethod and super.
# level: language
# needs: functions, del, classes, finalizers, import gc, builtin classmethod, builtin property, builtin staticmethod, builtin super
# exercises: property_traverse
# since: 3.9
import gc


class Noisy:
    def __init__(self, name):
        self.name = name

    def __del__(self):
        print("del", self.name)


a = Noisy("a")
a.links = property(a), staticmethod(a), classmethod(a), super(Noisy, a)
del a
gc.collect()
print("after")
