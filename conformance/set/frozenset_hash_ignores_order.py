# Equal frozensets hash alike, however they were built.
# level: language
# needs: floats, builtin frozenset, builtin hash, builtin range, builtin set
# exercises: frozenset_hash
# since: 3.9
big = set(range(100))
big -= set(range(3, 100))
print(hash(frozenset([2, 0, 1.0])) == hash(frozenset(big)), {frozenset("ab"): 1}[frozenset("ba")])
