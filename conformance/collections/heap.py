# The order of a heap's list, for both kinds.
# level: detail
# needs: exceptions, slices, import heapq, builtin Exception, builtin eval, builtin repr, builtin type
# exercises: siftup
# since: 3.14
import heapq
for build, pop in (heapq.heapify, heapq.heappop), (heapq.heapify_max, heapq.heappop_max):
    heap = [5, 1, 8, 3, 9, 2, 8]
    build(heap)
    print(heap[:], pop(heap), heap)
for source in r"""
heapq.heappop([])
heapq.heappush((), 1)
heapq.heappushpop([], 1)
""".strip().splitlines():
    try:
        print(source, "->", repr(eval(source)))
    except Exception as error:
        print(source, "->", type(error).__name__, error)
