# `frozenset.isdisjoint` accepts an iterator as its operand.
# level: language
# needs: builtin frozenset, builtin iter
# exercises: set_isdisjoint_impl
# since: 3.9
print(frozenset([1]).isdisjoint(iter([2, 3])))
