# `set.issuperset` accepts an iterator as its operand.
# level: language
# needs: sets, builtin iter
# exercises: set_issuperset_impl
# since: 3.9
print({1, 2}.issuperset(iter([2, 2])))
