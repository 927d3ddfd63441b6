# `dict_keys.isdisjoint` raises TypeError for None as its operand.
# level: language
# needs:
# exercises: dictviews_isdisjoint
# since:
try:
    print({1: 0}.keys().isdisjoint(None))
except TypeError:
    print("TypeError")
