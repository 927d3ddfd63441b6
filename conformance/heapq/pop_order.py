# A heap gives its least item first, and pushpop can return its own argument.
# level: language
# needs: comprehensions, import heapq, builtin range
# exercises: _heapq_heappop_impl, _heapq_heappushpop_impl
# since: 3.9
import heapq
heap = [5, 1, 4, 2]
heapq.heapify(heap)
print(heapq.heappushpop(heap, 0), heapq.heapreplace(heap, 0), [heapq.heappop(heap) for _ in range(4)])
