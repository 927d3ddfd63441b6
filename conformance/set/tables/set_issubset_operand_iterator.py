# `set.issubset` accepts an iterator as its operand.
# level: language
# needs:
# exercises: set_issubset_impl
# since:
print({1, 2}.issubset(iter([1, 3])))
