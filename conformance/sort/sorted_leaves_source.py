# sorted gives a new list from any iterable.
# level: language
# needs:
# exercises: builtin_sorted
# since:
a = [2, 1]
print(sorted(a), a, sorted("ba"), sorted({2: 0, 1: 0}))
