# Exceptions are equal only to themselves, and hashable.
# level: language
# needs:
# exercises: PyBaseObject_Type
# since:
a, b = KeyError(1), KeyError(1)
print(a == b, a == a, len({a, b}))
