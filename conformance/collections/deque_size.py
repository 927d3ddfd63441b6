# A deque's size counts the blocks of 64 that its items touch.
# level: detail
# needs: lambda, keyword-arguments, comprehensions, import _collections, builtin range
# exercises: deque___sizeof___impl
# since: 3.9
from _collections import deque
blocks = lambda d: (d.__sizeof__() - deque.__basicsize__) // 528
print([blocks(deque(range(n))) for n in (0, 63, 64, 127, 128)])
d = deque(range(63))
for step in (lambda: d.rotate(-1), lambda: d.rotate(2), lambda: d.insert(50, 0), lambda: d.remove(60), lambda: d.appendleft(0), d.clear):
    step()
    print(blocks(d), end=" ")
print()
