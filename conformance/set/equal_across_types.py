# A set equals a frozenset with the same members, and no other container.
# level: language
# needs: sets, builtin frozenset, builtin set
# exercises: set_richcompare
# since: 3.9
print({1, 2} == frozenset([2, 1]), {1} == {2}, {1} != {1, 2}, {1} == [1], set() == {})
