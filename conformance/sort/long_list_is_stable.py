# Merging long runs keeps equal items in order.
# level: language
# needs: lambda, keyword-arguments, slices, builtin list, builtin range
# exercises: merge_at
# since: 3.9
a = list(range(500))
a.sort(key=lambda n: n * 37 % 5)
print(a[:4], a[98:102], a[-3:])
