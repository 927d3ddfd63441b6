# `dict_keys.isdisjoint` accepts an iterator as its operand.
# level: language
# needs:
# exercises: dictviews_isdisjoint
# since:
print({1: 0}.keys().isdisjoint(iter([2, 3])))
