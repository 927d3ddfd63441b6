# __int__ and __index__ may return a subclass of int, with a warning.
# level: detail
# needs: functions, classes, exceptions, import warnings, builtin DeprecationWarning, builtin int
# exercises: PyNumber_Long
# since: 3.9
import warnings


class Index:
    def __init__(self, value):
        self.value = value

    def __index__(self):
        return self.value


warnings.simplefilter("error")


class A:
    def __int__(self):
        return True


try:
    int(A())
except DeprecationWarning as e:
    print(e)
try:
    int(Index(True))
except DeprecationWarning as e:
    print(e)
