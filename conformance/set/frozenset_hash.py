# A frozenset's hash does not depend on its order or its history.
# level: detail
# needs: comprehensions, sets, builtin frozenset, builtin hash, builtin range, builtin set
# exercises: frozenset_hash
# since: 3.11
print([hash(frozenset(x)) for x in ((), (0,), (1, 2, 3), (-1,), "abc", [frozenset()], range(50))])
s = set(range(50))
s -= set(range(4, 50)) | {0}
print(hash(frozenset(s)) == hash(frozenset([3, 2, 1])))
