# Keys are released after the sort, from first to last.
# level: detail
# needs: functions, keyword-arguments, classes, inheritance, finalizers
# exercises: list_sort_impl
# since: 3.9
class Noisy:
    def __init__(self, name):
        self.name = name

    def __del__(self):
        print("del", self.name)


class K(Noisy):
    def __lt__(self, other):
        return self.name < other.name


[2, 3, 1].sort(key=K)
