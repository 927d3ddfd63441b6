# isdisjoint takes any iterable, and only an empty set is disjoint from itself.
# level: language
# needs: sets, builtin set
# exercises: set_isdisjoint_impl
# since: 3.9
s = {1}
e = set()
print(s.isdisjoint([2]), s.isdisjoint({0, 1, 2}), s.isdisjoint(s), e.isdisjoint(e))
