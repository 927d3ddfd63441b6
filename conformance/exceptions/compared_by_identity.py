# Exceptions are equal only to themselves, and hashable.
# level: language
# needs: sets, builtin KeyError, builtin len
# exercises: PyBaseObject_Type
# since: 3.9
a, b = KeyError(1), KeyError(1)
print(a == b, a == a, len({a, b}))
