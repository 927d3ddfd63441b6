# __index__ must return an int.
# level: language
# needs: functions, classes, exceptions, builtin TypeError
# exercises: _PyNumber_Index
# since: 3.9
class N:
    def __index__(self):
        return "1"
try:
    [1, 2][N()]
except TypeError:
    print("TypeError")
