# `sorted` accepts an iterator as its source.
# level: language
# needs:
# exercises: builtin_sorted
# since:
print(sorted(iter([5, 4])))
