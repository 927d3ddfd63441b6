# A stepped deletion releases items from the lowest index, whatever its direction.
# level: detail
# needs: functions, del, classes, finalizers, slices
# exercises: list_ass_subscript_lock_held
# since: 3.9
class Noisy:
    def __init__(self, name):
        self.name = name

    def __del__(self):
        print("del", self.name)


a = [Noisy(0), 1, Noisy(2), 3, Noisy(4)]
del a[::-2]
