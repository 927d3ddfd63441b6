# An OrderedDict reduces to its attributes and an iterator of items.
# level: detail
# needs: keyword-arguments, slices, import collections, builtin list
# exercises: OrderedDict___reduce___impl
# since: 3.9
from collections import OrderedDict

d = OrderedDict(a=1)
d.x = 2
r = d.__reduce__()
print(r[1:4], list(r[4]))
