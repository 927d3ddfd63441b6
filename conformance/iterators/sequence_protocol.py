# iter() falls back on __getitem__, which ends with either of two exceptions.
# level: detail
# needs: functions, classes, exceptions, big-ints, builtin IndexError, builtin KeyError, builtin OverflowError, builtin StopIteration, builtin iter, builtin list, builtin next, builtin range
# exercises: iter_iternext
# since: 3.9
class S:
    def __init__(self, error): self.error = error
    def __getitem__(self, n):
        if n == 2:
            raise self.error
        return n
print(list(S(IndexError)), list(S(StopIteration)))
it = iter(S(KeyError))
it.__setstate__(2)
for _ in range(2):
    try:
        next(it)
    except KeyError:
        print(it.__reduce__()[2], it.__length_hint__())
it.__setstate__(2**63 - 1)
try:
    next(it)
except OverflowError as e:
    print(e)
