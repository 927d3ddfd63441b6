# A huge range takes a huge index.
# level: language
# needs:
# exercises: compute_range_item
# since:
r = range(0, 10**40, 7)
print(r[10**30], r[-1], r[-(10**30)])
