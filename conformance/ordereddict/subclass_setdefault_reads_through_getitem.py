# On a subclass, setdefault fetches a present key with __getitem__.
# level: detail
# needs: functions, keyword-arguments, classes, inheritance, import _collections
# exercises: OrderedDict_setdefault_impl
# since: 3.9
from _collections import OrderedDict
class Loud(OrderedDict):
    def __getitem__(self, key):
        return "through __getitem__"
print(Loud(a=1).setdefault("a"))
