# `frozenset.isdisjoint` raises TypeError for None as its operand.
# level: language
# needs:
# exercises: set_isdisjoint_impl
# since:
try:
    print(frozenset([1]).isdisjoint(None))
except TypeError:
    print("TypeError")
