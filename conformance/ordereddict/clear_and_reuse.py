# A cleared OrderedDict starts a new order.
# level: language
# needs: keyword-arguments, import collections, builtin list
# exercises: OrderedDict_clear_impl
# since: 3.9
from collections import OrderedDict

d = OrderedDict(a=1, b=2)
d.clear()
d["b"] = 1
d["a"] = 2
print(list(d))
