# The default of next covers only StopIteration.
# level: language
# needs: functions, classes, exceptions, builtin KeyError, builtin TypeError, builtin iter, builtin next
# exercises: builtin_next
# since: 3.9
class I:
    def __next__(self):
        raise KeyError
print(next(iter([]), "default"), next(iter([None]), 1))
try:
    next(I(), 0)
except KeyError:
    print("KeyError")
try:
    next([1])
except TypeError:
    print("TypeError")
