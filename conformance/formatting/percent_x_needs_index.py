# %x and %o take __index__, but not a float.
# level: language
# needs: functions, classes, exceptions, floats, builtin TypeError
# exercises: mainformatlong
# since: 3.9
class Index:
    def __init__(self, value):
        self.value = value

    def __index__(self):
        return self.value


print("%x %o" % (Index(255), Index(8)))
try:
    "%x" % 1.0
except TypeError:
    print("TypeError")
