# A full deque loses items at the other end.
# level: detail
# needs: lambda, exceptions, floats, slices, import _collections, builtin Exception, builtin iter, builtin list, builtin repr
# exercises: deque_init_impl
# since: 3.9
from _collections import deque
d = deque("abcd", 3)
d.appendleft("x"); print(d)
d.extendleft("yz"); print(d)
print(d * 2, d + d, deque("a", 2) * 1000, d.__reduce__()[1])
it = iter("abc")
print(deque(it, 0), list(it))
for f in (lambda: d.insert(0, 1), lambda: deque("", -1), lambda: deque("", 1.0), lambda: d + [1], lambda: d[3], lambda: d[:1], deque().pop):
    try:
        f()
    except Exception as e:
        print(repr(e))
