# Frozensets nest, and differ by their depth.
# level: language
# needs:
# exercises: frozenset_hash
# since:
e = frozenset()
one = frozenset([e])
print(len({e, one, frozenset([one]), frozenset([e, one]), frozenset([one, e])}))
