# A long run merges with a short one that follows, and stays first on ties.
# level: language
# needs:
# exercises: merge_hi
# since:
a = list(range(2000)) + list(map(float, range(0, 2000, 25)))
a.sort()
print(a[:4], a[25:29], a[-27:-23])
