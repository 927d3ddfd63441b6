# A huge __index__ overflows a float.
# level: language
# needs: functions, classes, exceptions, big-ints, builtin OverflowError, builtin float
# exercises: PyNumber_Float
# since: 3.9
class Index:
    def __init__(self, value):
        self.value = value

    def __index__(self):
        return self.value


try:
    float(Index(10**400))
except OverflowError:
    print("OverflowError")
