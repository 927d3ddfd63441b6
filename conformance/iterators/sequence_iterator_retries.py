# After another error the same index is tried again, and StopIteration ends it.
# level: detail
# needs: functions, classes, exceptions, builtin KeyError, builtin StopIteration, builtin iter, builtin list, builtin next
# exercises: iter_iternext
# since: 3.9
errors = [StopIteration, KeyError]
class S:
    def __getitem__(self, i):
        print(i)
        raise errors.pop()
it = iter(S())
try:
    next(it)
except KeyError:
    print("KeyError")
print(list(it), list(it))
