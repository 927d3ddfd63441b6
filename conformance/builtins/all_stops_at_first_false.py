# all leaves the rest of its iterator.
# level: language
# needs: builtin all, builtin iter, builtin next
# exercises: builtin_all
# since: 3.9
it = iter([1, 0, 2])
print(all(it), next(it))
