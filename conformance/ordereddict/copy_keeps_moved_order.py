# A copy, a dict and a ** all follow the moved order.
# level: language
# needs: keyword-arguments, display-unpacking, import collections, builtin dict, builtin list
# exercises: OrderedDict_copy_impl
# since: 3.9
from collections import OrderedDict

d = OrderedDict(a=1, b=2)
d.move_to_end("a")
print(list(d.copy()), dict(d), {**d})
