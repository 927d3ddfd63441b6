# An index counts from either end, and no further.
# level: language
# needs: functions, classes, exceptions, builtin IndexError
# exercises: list_subscript
# since: 3.9
class Index:
    def __init__(self, value):
        self.value = value

    def __index__(self):
        return self.value


a = [1, 2, 3]
print(a[0], a[-1], a[-3], a[Index(1)])
try:
    a[3]
except IndexError:
    print("IndexError")
try:
    a[-4]
except IndexError:
    print("IndexError")
