# Calling __init__ again replaces a set's members, but not a frozenset's.
# level: detail
# needs: sets, builtin frozenset
# exercises: set_init
# since: 3.9
s = {1}
s.__init__([2])
f = frozenset([1])
f.__init__([2])
print(s, f)
