# Reordering stops an iterator, unless it has no key left.
# level: detail
# needs:
# exercises: odictiter_nextkey
# since:
from _collections import OrderedDict
for steps, change in ((1, lambda: d.move_to_end(1)), (1, lambda: d.move_to_end(2)), (2, lambda: d.clear()), (1, lambda: dict.__setitem__(d, 3, 0))):
    d = OrderedDict({1: 0, 2: 0})
    it = iter(d)
    for _ in range(steps):
        next(it)
    change()
    try:
        print(list(it))
    except RuntimeError as e:
        print(e)
