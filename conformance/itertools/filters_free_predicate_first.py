# The filtering iterators let go of their predicate before their iterator.
# level: detail
# needs: functions, classes, finalizers, import itertools
# exercises: dropwhile_dealloc, takewhile_dealloc, filterfalse_dealloc
# since: 3.9
import itertools
class M:
    def __init__(self, name):
        self.name = name
    def __del__(self):
        print(self.name)
for kind in itertools.dropwhile, itertools.takewhile, itertools.filterfalse:
    kind(M("predicate"), [M("item")])
