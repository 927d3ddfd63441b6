# Moving items stops iterators and searches, but replacing or reversing them does not.
# level: detail
# needs: functions, lambda, classes, exceptions, import _collections, builtin Exception, builtin RuntimeError, builtin getattr, builtin iter, builtin list, builtin next, builtin repr, builtin reversed
# exercises: dequeiter_next
# since: 3.10
from _collections import deque
for change in (lambda: d.rotate(0), lambda: d.append(0), lambda: d.__setitem__(1, 9), lambda: d.reverse()):
    for start in (iter, reversed):
        d = deque([1, 2, 3])
        it = start(d)
        next(it)
        change()
        try:
            print(list(it))
        except RuntimeError as e:
            print(e, it.__length_hint__())
class Grows:
    def __eq__(self, other):
        d.append(0)
        return True
for name in ("__contains__", "index", "count", "remove"):
    d = deque([Grows()])
    try:
        print(getattr(d, name)(0))
    except Exception as e:
        print(repr(e))
