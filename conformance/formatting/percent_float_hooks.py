# %f takes __float__ or __index__, but not text.
# level: detail
# needs: functions, classes, exceptions, floats, builtin TypeError
# exercises: formatfloat
# since: 3.9
class Index:
    def __init__(self, value):
        self.value = value

    def __index__(self):
        return self.value


class Real:
    def __init__(self, value):
        self.value = value

    def __float__(self):
        return self.value


print("%.1f %.1f" % (Real(0.5), Index(2)))
try:
    "%f" % "1"
except TypeError:
    print("TypeError")
