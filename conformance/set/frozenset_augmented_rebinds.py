# An augmented operator on a frozenset makes a new one.
# level: language
# needs:
# exercises: set_or
# since:
a = b = frozenset([1])
a |= {2}
a -= {1}
print(a, b)
