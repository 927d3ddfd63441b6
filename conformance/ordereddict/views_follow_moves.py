# Views follow the order after a move, in both directions.
# level: language
# needs: keyword-arguments, import collections, builtin list, builtin reversed
# exercises: odictiter_iternext
# since: 3.9
from collections import OrderedDict

d = OrderedDict(a=1, b=2)
values = d.values()
d.move_to_end("a")
print(list(values), list(reversed(values)), list(reversed(d.items())), list(reversed(d.keys())))
