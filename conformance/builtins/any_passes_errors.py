# any lets out an error from a truth test, unless it has its answer.
# level: language
# needs: functions, classes, exceptions, builtin KeyError, builtin any
# exercises: builtin_any
# since: 3.9
class Bad:
    def __bool__(self):
        raise KeyError
print(any([1, Bad()]))
try:
    any([0, Bad()])
except KeyError:
    print("KeyError")
