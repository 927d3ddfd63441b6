# A short run merges into a long one that follows.
# level: language
# needs: slices, builtin list, builtin range
# exercises: merge_lo
# since: 3.9
a = list(range(0, 2000, 25)) + list(range(2000))
a.sort()
print(a[:4], a[25:29], a[-27:-23])
