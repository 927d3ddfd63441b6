# The augmented operators change the same set.
# level: language
# needs: sets, builtin frozenset, builtin sorted
# exercises: set_ior
# since: 3.9
s = t = {1, 2, 3}
s |= {4}
s &= frozenset([2, 3, 4])
s -= {2}
s ^= {3, 5}
print(sorted(t))
