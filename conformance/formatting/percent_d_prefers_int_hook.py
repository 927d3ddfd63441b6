# %d asks __int__, and %x asks __index__.
# level: detail
# needs: functions, classes, exceptions, builtin TypeError, builtin ZeroDivisionError
# exercises: mainformatlong
# since: 3.9
class Index:
    def __init__(self, value):
        self.value = value

    def __index__(self):
        return self.value


class BadIndex:
    def __index__(self):
        raise ZeroDivisionError


class A:
    def __int__(self):
        return 1

    def __index__(self):
        return 2


print("%d %x" % (A(), A()))
try:
    "%d" % BadIndex()
except ZeroDivisionError as e:
    print(e)
try:
    "%x" % Index("a")
except TypeError as e:
    print(e)
