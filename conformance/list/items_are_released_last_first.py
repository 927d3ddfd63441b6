# A dying list releases its items from the end.
# level: detail
# needs: functions, del, classes, finalizers
# exercises: list_dealloc
# since: 3.9
class Noisy:
    def __init__(self, name):
        self.name = name

    def __del__(self):
        print("del", self.name)


a = [Noisy(1), Noisy(2), Noisy(3)]
del a
