# move_to_end moves a key to the back or to the front.
# level: language
# needs: keyword-arguments, import collections, builtin list, builtin reversed
# exercises: OrderedDict_move_to_end_impl
# since: 3.9
from collections import OrderedDict

d = OrderedDict.fromkeys("abc")
d.move_to_end("a")
d.move_to_end("c", last=False)
d.move_to_end("a")
d.move_to_end("c", False)
print(list(d), list(reversed(d)))
