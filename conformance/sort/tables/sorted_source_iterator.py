# `sorted` accepts an iterator as its source.
# level: language
# needs: builtin iter, builtin sorted
# exercises: builtin_sorted
# since: 3.9
print(sorted(iter([5, 4])))
