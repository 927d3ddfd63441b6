# The base may be any object with __index__, but not a float.
# level: language
# needs: functions, classes, exceptions, floats, builtin TypeError, builtin int
# exercises: long_new_impl
# since: 3.9
class Index:
    def __init__(self, value):
        self.value = value

    def __index__(self):
        return self.value


print(int("11", Index(3)))
try:
    int("11", 3.0)
except TypeError:
    print("TypeError")
