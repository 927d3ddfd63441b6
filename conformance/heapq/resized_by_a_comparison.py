# A comparison that changes the size of the heap is noticed.
# level: detail
# needs: functions, classes, exceptions, import heapq, builtin RuntimeError
# exercises: siftdown
# since: 3.9
import heapq
class Clears:
    def __lt__(self, other):
        heap.clear()
        return True
heap = [Clears()]
try:
    heapq.heappush(heap, Clears())
except RuntimeError as e:
    print(e)
