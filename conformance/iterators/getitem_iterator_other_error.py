# A KeyError from __getitem__ does not end iteration quietly.
# level: language
# needs: functions, classes, exceptions, builtin KeyError, builtin iter, builtin next
# exercises: iter_iternext
# since: 3.9
class S:
    def __getitem__(self, i):
        return {0: "a"}[i]
it = iter(S())
print(next(it))
try:
    next(it)
except KeyError:
    print("KeyError")
