# Moves stay right while the table grows.
# level: language
# needs: keyword-arguments, slices, import collections, builtin list, builtin range
# exercises: _odict_resize
# since: 3.9
from collections import OrderedDict

d = OrderedDict()
for n in range(100):
    d[n] = n
    d.move_to_end(n, last=n % 2)
print(list(d)[:3], list(d)[48:52], list(d)[-3:])
