# int() prefers __int__ to __index__.
# level: language
# needs: functions, classes, builtin int
# exercises: PyNumber_Long
# since: 3.9
class Index:
    def __init__(self, value):
        self.value = value

    def __index__(self):
        return self.value


class A:
    def __int__(self):
        return 1

    def __index__(self):
        return 2


print(int(A()), int(Index(3)))
