# `set.issubset` accepts an iterator as its operand.
# level: language
# needs: sets, builtin iter
# exercises: set_issubset_impl
# since: 3.9
print({1, 2}.issubset(iter([1, 3])))
