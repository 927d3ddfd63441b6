# `dict_keys.isdisjoint` raises TypeError for None as its operand.
# level: language
# needs: exceptions, builtin TypeError
# exercises: dictviews_isdisjoint
# since: 3.9
try:
    print({1: 0}.keys().isdisjoint(None))
except TypeError:
    print("TypeError")
