# An augmented operator on a frozenset makes a new one.
# level: language
# needs: sets, builtin frozenset
# exercises: set_or
# since: 3.9
a = b = frozenset([1])
a |= {2}
a -= {1}
print(a, b)
