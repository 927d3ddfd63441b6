# Sets are ordered by inclusion, and only among themselves.
# level: language
# needs: sets, builtin frozenset
# exercises: set_richcompare
# since: 3.9
for a, b in (({1}, {1, 2}), ({1}, frozenset([1])), ({1}, {2}), ({1, 2}, {1})):
    print(a < b, a <= b, a == b, a != b, a >= b, a > b)
print({1}.__lt__([1]), {1} == [1])
