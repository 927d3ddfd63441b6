# An iterator reduces to a list of what is left, without advancing.
# level: detail
# needs: builtin iter, builtin next, builtin reversed, builtin type
# exercises: dictiter_reduce
# since: 3.9
d = {1: 2, 3: 4}
for it in iter(d), iter(d.values()), reversed(d.items()):
    next(it)
    print(type(it).__name__, it.__reduce__()[1], it.__length_hint__(), next(it))
