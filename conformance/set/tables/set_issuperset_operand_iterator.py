# `set.issuperset` accepts an iterator as its operand.
# level: language
# needs:
# exercises: set_issuperset_impl
# since:
print({1, 2}.issuperset(iter([2, 2])))
