# The index of an iterator over __getitem__ cannot pass a machine word.
# level: detail
# needs: functions, classes, exceptions, big-ints, builtin OverflowError, builtin iter, builtin next
# exercises: iter_iternext
# since: 3.9
class S:
    def __getitem__(self, i):
        return i
it = iter(S())
it.__setstate__(2 ** 63 - 2)
print(next(it))
try:
    next(it)
except OverflowError as e:
    print(e)
