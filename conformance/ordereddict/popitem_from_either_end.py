# popitem takes the newest or the oldest entry.
# level: language
# needs:
# exercises: OrderedDict_popitem_impl
# since:
from collections import OrderedDict

d = OrderedDict(a=1, b=2)
print(d.popitem(last=False), d.popitem())
try:
    d.popitem()
except KeyError:
    print("KeyError")
