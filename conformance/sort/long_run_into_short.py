# A long run merges with a short one that follows, and stays first on ties.
# level: language
# needs: slices, builtin float, builtin list, builtin map, builtin range
# exercises: merge_hi
# since: 3.9
a = list(range(2000)) + list(map(float, range(0, 2000, 25)))
a.sort()
print(a[:4], a[25:29], a[-27:-23])
