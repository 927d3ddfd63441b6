# float() prefers __float__ to __index__.
# level: language
# needs: functions, classes, floats, builtin float
# exercises: PyNumber_Float
# since: 3.9
class Index:
    def __init__(self, value):
        self.value = value

    def __index__(self):
        return self.value


class A:
    def __float__(self):
        return 1.5

    def __index__(self):
        return 2


print(float(A()), float(Index(3)))
