# The constructor, update and setdefault call a subclass's __setitem__.
# level: detail
# needs: functions, keyword-arguments, classes, inheritance, import collections
# exercises: mutablemapping_update
# since: 3.9
from collections import OrderedDict


class D(OrderedDict):
    def __setitem__(self, key, value):
        print("set", key, value)


d = D([(1, 2)], a=3)
d.update({4: 5})
d.setdefault(6, 7)
