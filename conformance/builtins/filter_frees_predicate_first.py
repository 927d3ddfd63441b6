# A filter lets go of its predicate before its iterator.
# level: detail
# needs: functions, classes, finalizers, builtin filter
# exercises: filter_dealloc
# since: 3.9
class M:
    def __init__(self, name):
        self.name = name
    def __del__(self):
        print(self.name)
filter(M("predicate"), [M("item")])
