# Rotating, inserting and deleting count from either end.
# level: detail
# needs: lambda, call-unpacking, import _collections, builtin list, builtin range
# exercises: _deque_rotate
# since: 3.9
from _collections import deque
d = deque(range(6))
for step in (lambda: d.rotate(), lambda: d.rotate(-8), lambda: d.insert(-2, "a"), lambda: d.insert(-99, "b"), lambda: d.insert(99, "c"),
             lambda: d.__delitem__(-3), lambda: d.remove(2), d.reverse, lambda: d.extend(d)):
    step()
    print(*d)
print(d.index(4, -7), d.count("a"), d < deque(["d"]), d == list(d))
