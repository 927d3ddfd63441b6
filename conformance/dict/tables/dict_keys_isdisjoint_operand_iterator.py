# `dict_keys.isdisjoint` accepts an iterator as its operand.
# level: language
# needs: builtin iter
# exercises: dictviews_isdisjoint
# since: 3.9
print({1: 0}.keys().isdisjoint(iter([2, 3])))
