# A change of size is an error for good.
# level: detail
# needs: exceptions, sets, builtin RuntimeError, builtin iter, builtin next, builtin range
# exercises: setiter_iternext
# since: 3.9
s = {1, 2}
it = iter(s)
print(next(it), it.__reduce__()[1])
s.add(3)
for _ in range(2):
    try:
        next(it)
    except RuntimeError as e:
        print(e, it.__length_hint__())
    s.discard(3)
