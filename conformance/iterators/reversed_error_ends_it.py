# Any error from __getitem__ ends a reversed iterator.
# level: detail
# needs: functions, classes, exceptions, builtin KeyError, builtin list, builtin next, builtin reversed
# exercises: reversed_next
# since: 3.9
class S:
    def __len__(self):
        return 2
    def __getitem__(self, i):
        raise KeyError(i)
r = reversed(S())
try:
    next(r)
except KeyError as e:
    print(e)
print(list(r))
