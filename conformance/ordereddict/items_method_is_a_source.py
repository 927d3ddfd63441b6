# A source with items() and no keys() is read through items().
# level: detail
# needs:
# exercises: mutablemapping_update_arg
# since:
from collections import OrderedDict


class M:
    def items(self):
        return [(1, 2)]


print(OrderedDict(M()))
