# `frozenset` accepts an iterator as its source.
# level: language
# needs: builtin frozenset, builtin iter
# exercises: make_new_frozenset
# since: 3.9
print(frozenset(iter([4, 4])))
