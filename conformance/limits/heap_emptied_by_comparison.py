# A heap that a comparison empties raises RuntimeError.
# level: detail
# needs: functions, lambda, default-arguments, variadic-parameters, call-unpacking, classes, exceptions, comprehensions, import _heapq, import _thread, builtin Exception, builtin range, builtin type
# exercises: siftdown, siftup
# since: 3.9
import _heapq
from _limits import show

class Meddler:
    def __lt__(self, other):
        heap.clear()
        return True

for operation in _heapq.heapify, _heapq.heappop, lambda heap: _heapq.heappush(heap, Meddler()):
    heap = [Meddler() for _ in range(5)]
    show(operation, heap)
