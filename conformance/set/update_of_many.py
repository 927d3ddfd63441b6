# update adds from any number of iterables.
# level: language
# needs:
# exercises: set_update_impl
# since:
s = {1}
s.update([2], {3: 0}, frozenset([4]))
s.update()
print(sorted(s))
