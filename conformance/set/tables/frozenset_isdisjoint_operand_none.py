# `frozenset.isdisjoint` raises TypeError for None as its operand.
# level: language
# needs: exceptions, builtin TypeError, builtin frozenset
# exercises: set_isdisjoint_impl
# since: 3.9
try:
    print(frozenset([1]).isdisjoint(None))
except TypeError:
    print("TypeError")
