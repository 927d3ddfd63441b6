# An iterator reduces to a range of what is left.
# level: detail
# needs: big-ints, slices, builtin iter, builtin next, builtin range, builtin type
# exercises: rangeiter_reduce
# since: 3.12
for r in range(0, 10, 3), range(10**20, 10**20 + 3):
    it = iter(r)
    next(it)
    print(type(it).__name__, it.__reduce__()[1:], it.__length_hint__())
