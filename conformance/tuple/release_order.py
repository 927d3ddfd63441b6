# Tuples and lists release their items from last to first, dicts and deques from first to last.
# level: detail
# needs: functions, keyword-arguments, classes, finalizers, generator-expressions, import collections, builtin dict, builtin list, builtin range, builtin tuple
# exercises: tuple_dealloc
# since: 3.9
from collections import deque
class D:
    def __init__(self, n): self.n = n
    def __del__(self): print(self.n, end=" ")
for make in (tuple, list, deque, dict.fromkeys):
    make(D(n) for n in range(4))
    print()
