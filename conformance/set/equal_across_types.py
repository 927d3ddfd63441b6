# A set equals a frozenset with the same members, and no other container.
# level: language
# needs:
# exercises: set_richcompare
# since:
print({1, 2} == frozenset([2, 1]), {1} == {2}, {1} != {1, 2}, {1} == [1], set() == {})
