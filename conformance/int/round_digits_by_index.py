# The number of digits is taken by __index__.
# level: language
# needs: functions, classes, exceptions, floats, builtin TypeError, builtin round
# exercises: int___round___impl
# since: 3.9
class Index:
    def __init__(self, value):
        self.value = value

    def __index__(self):
        return self.value


print(round(1234, Index(-2)))
try:
    round(1234, 1.0)
except TypeError:
    print("TypeError")
