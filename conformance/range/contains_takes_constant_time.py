# An int is found without walking the range.
# level: language
# needs: big-ints, builtin range
# exercises: range_contains_long
# since: 3.9
r = range(0, 10**30, 2)
print(10**29 in r, 10**29 + 1 in r, r.index(10**29), r.count(10**29))
