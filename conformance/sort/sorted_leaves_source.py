# sorted gives a new list from any iterable.
# level: language
# needs: builtin sorted
# exercises: builtin_sorted
# since: 3.9
a = [2, 1]
print(sorted(a), a, sorted("ba"), sorted({2: 0, 1: 0}))
