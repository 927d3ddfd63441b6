# A subclass's copy reads through __getitem__, and its views do not.
# level: detail
# needs:
# exercises: OrderedDict_copy_impl
# since:
from collections import OrderedDict


class D(OrderedDict):
    def __getitem__(self, key):
        return "hook"


d = D(a=1)
print(list(d.values()), list(d.copy().values()), d.pop("a"))
