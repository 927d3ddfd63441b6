# Frozensets nest, and differ by their depth.
# level: language
# needs: sets, builtin frozenset, builtin len
# exercises: frozenset_hash
# since: 3.9
e = frozenset()
one = frozenset([e])
print(len({e, one, frozenset([one]), frozenset([e, one]), frozenset([one, e])}))
