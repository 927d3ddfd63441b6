# Live objects have equal ids exactly when they are the same.
# level: language
# needs: builtin id, builtin int, builtin isinstance
# exercises: _PyBuiltin_Init
# since: 3.9
a, b = [], []
print(id(a) == id(a), id(a) == id(b), isinstance(id(a), int))
