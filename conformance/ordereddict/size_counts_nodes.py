# An OrderedDict's size counts its table, its index of nodes and a node for each key.
# level: detail
# needs: import _collections
# exercises: OrderedDict___sizeof___impl
# since: 3.11
from _collections import OrderedDict
d = OrderedDict()
for key in "abc":
    print(d.__sizeof__())
    d[key] = 0
