# Reordering stops an iterator, unless it has no key left.
# level: detail
# needs: lambda, exceptions, import _collections, builtin RuntimeError, builtin dict, builtin iter, builtin list, builtin next, builtin range
# exercises: odictiter_nextkey
# since: 3.9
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
