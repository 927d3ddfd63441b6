# `frozenset.isdisjoint` accepts an iterator as its operand.
# level: language
# needs:
# exercises: set_isdisjoint_impl
# since:
print(frozenset([1]).isdisjoint(iter([2, 3])))
