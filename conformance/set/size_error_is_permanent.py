# An iterator keeps raising after the size is restored.
# level: detail
# needs: exceptions, sets, builtin RuntimeError, builtin iter, builtin next
# exercises: setiter_iternext
# since: 3.9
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
