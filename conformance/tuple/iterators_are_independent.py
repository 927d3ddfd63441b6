# Each iterator keeps its own place.
# level: language
# needs: builtin iter, builtin list, builtin next, builtin reversed
# exercises: tuple_iter
# since: 3.9
t = 1, 2
a = iter(t)
b = iter(t)
next(a)
print(list(a), list(b), list(a), list(reversed(t)))
