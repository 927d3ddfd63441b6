# pop and setdefault take their defaults by keyword.
# level: language
# needs: keyword-arguments, exceptions, import collections, builtin KeyError, builtin list
# exercises: OrderedDict_pop_impl
# since: 3.9
from collections import OrderedDict

d = OrderedDict(a=1)
print(
    d.setdefault(key="b", default=2),
    d.setdefault("a", 9),
    d.pop("a"),
    d.pop("a", default=0),
    list(d),
)
try:
    d.pop("a")
except KeyError:
    print("KeyError")
