# dict's own methods change the items without the order.
# level: detail
# needs: keyword-arguments, exceptions, import _collections, builtin KeyError, builtin dict, builtin len, builtin list, builtin repr
# exercises: odictiter_iternext
# since: 3.9
from _collections import OrderedDict
d = OrderedDict(a=1)
dict.__setitem__(d, "b", 2)
print(list(d), len(d), d["b"], d.pop("b", "no node"))
dict.__delitem__(d, "a")
try:
    list(d)
except KeyError as e:
    print(repr(e))
