# __setstate__ skips forward, by a clipped count.
# level: detail
# needs: big-ints, builtin iter, builtin list, builtin next, builtin range
# exercises: rangeiter_setstate
# since: 3.12
for start in 0, 10**20:
    it = iter(range(start, start + 5))
    it.__setstate__(2)
    it.__setstate__(-1)
    print(next(it) - start)
    it.__setstate__(99)
    print(list(it))
