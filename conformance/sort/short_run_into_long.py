# A short run merges into a long one that follows.
# level: language
# needs:
# exercises: merge_lo
# since:
a = list(range(0, 2000, 25)) + list(range(2000))
a.sort()
print(a[:4], a[25:29], a[-27:-23])
