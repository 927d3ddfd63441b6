# update adds from any number of iterables.
# level: language
# needs: sets, builtin frozenset, builtin sorted
# exercises: set_update_impl
# since: 3.9
s = {1}
s.update([2], {3: 0}, frozenset([4]))
s.update()
print(sorted(s))
