# An iterator keeps raising after the size is restored.
# level: detail
# needs:
# exercises: setiter_iternext
# since:
s = {1}
it = iter(s)
s.add(2)
try:
    next(it)
except RuntimeError as e:
    print(e)
s.remove(2)
try:
    next(it)
except RuntimeError as e:
    print(e)
print(it.__length_hint__())
