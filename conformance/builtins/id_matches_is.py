# Live objects have equal ids exactly when they are the same.
# level: language
# needs:
# exercises: _PyBuiltin_Init
# since:
a, b = [], []
print(id(a) == id(a), id(a) == id(b), isinstance(id(a), int))
