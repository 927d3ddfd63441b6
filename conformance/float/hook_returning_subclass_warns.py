# __float__ may return a subclass of float, with a warning.
# level: detail
# needs: functions, classes, inheritance, exceptions, import warnings, builtin DeprecationWarning, builtin float
# exercises: PyNumber_Float
# since: 3.14
import warnings


class Real:
    def __init__(self, value):
        self.value = value

    def __float__(self):
        return self.value


class MyFloat(float):
    pass


warnings.simplefilter("error")
try:
    float(Real(MyFloat(1)))
except DeprecationWarning as e:
    print(e)
try:
    float.from_number(Real(MyFloat(1)))
except DeprecationWarning as e:
    print(e)
