# __float__ may not return an int.
# level: language
# needs: functions, classes, exceptions, builtin TypeError, builtin float
# exercises: PyNumber_Float
# since: 3.9
class Real:
    def __init__(self, value):
        self.value = value

    def __float__(self):
        return self.value


try:
    float(Real(1))
except TypeError:
    print("TypeError")
