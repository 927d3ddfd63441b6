# A huge range takes a huge index.
# level: language
# needs: big-ints, builtin range
# exercises: compute_range_item
# since: 3.9
r = range(0, 10**40, 7)
print(r[10**30], r[-1], r[-(10**30)])
