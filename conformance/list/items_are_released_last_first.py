# A dying list releases its items from the end.
# level: detail
# needs:
# exercises: list_dealloc
# since:
class Noisy:
    def __init__(self, name):
        self.name = name

    def __del__(self):
        print("del", self.name)


a = [Noisy(1), Noisy(2), Noisy(3)]
del a
