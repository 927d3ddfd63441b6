# Each iterator keeps its own place.
# level: language
# needs:
# exercises: tuple_iter
# since:
t = 1, 2
a = iter(t)
b = iter(t)
next(a)
print(list(a), list(b), list(a), list(reversed(t)))
