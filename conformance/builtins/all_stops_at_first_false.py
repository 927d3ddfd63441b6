# all leaves the rest of its iterator.
# level: language
# needs:
# exercises: builtin_all
# since:
it = iter([1, 0, 2])
print(all(it), next(it))
