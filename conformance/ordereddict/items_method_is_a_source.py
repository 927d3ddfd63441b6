# A source with items() and no keys() is read through items().
# level: detail
# needs: functions, classes, import collections
# exercises: mutablemapping_update_arg
# since: 3.12
from collections import OrderedDict


class M:
    def items(self):
        return [(1, 2)]


print(OrderedDict(M()))
