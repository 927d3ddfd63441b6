# An object is finalised before its attributes, which go in order.
# level: detail
# needs: functions, del, classes, finalizers
# exercises: subtype_dealloc
# since: 3.9
class Noisy:
    def __init__(self, name):
        self.name = name

    def __del__(self):
        print("del", self.name)


a = Noisy("owner")
a.x = Noisy("x")
a.y = Noisy("y")
del a
