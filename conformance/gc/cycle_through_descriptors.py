# A cycle is found through property, staticmethod, classmethod and super.
# level: language
# needs:
# exercises: property_traverse
# since:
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
