# A subclass's copy reads through __getitem__, and its views do not.
# level: detail
# needs: functions, keyword-arguments, classes, inheritance, import collections, builtin list
# exercises: OrderedDict_copy_impl
# since: 3.11
from collections import OrderedDict


class D(OrderedDict):
    def __getitem__(self, key):
        return "hook"


d = D(a=1)
print(list(d.values()), list(d.copy().values()), d.pop("a"))
