# Keys can be moved and popped at either end, and their order counts among ordered dicts.
# level: detail
# needs: keyword-arguments, import _collections, builtin dict, builtin list, builtin reversed
# exercises: OrderedDict_move_to_end_impl
# since: 3.12
from _collections import OrderedDict
d = OrderedDict.fromkeys("abcd", 0)
d.move_to_end("a")
d.move_to_end("c", last=False)
print(d, list(reversed(d.items())), list(dict.keys(d)), d.keys())
other = OrderedDict(dict.items(d))
print(d == other, d != other, d == dict(other), d.popitem(), d.popitem(False), {"z": 1} | d)
