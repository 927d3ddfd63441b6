# popitem takes the newest or the oldest entry.
# level: language
# needs: keyword-arguments, exceptions, import collections, builtin KeyError
# exercises: OrderedDict_popitem_impl
# since: 3.9
from collections import OrderedDict

d = OrderedDict(a=1, b=2)
print(d.popitem(last=False), d.popitem())
try:
    d.popitem()
except KeyError:
    print("KeyError")
