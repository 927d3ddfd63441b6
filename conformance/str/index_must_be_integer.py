# An index needs __index__.
# level: language
# needs: functions, classes, exceptions, floats, builtin TypeError
# exercises: unicode_subscript
# since: 3.9
class Index:
    def __init__(self, value):
        self.value = value

    def __index__(self):
        return self.value


print("abc"[Index(-1)])
try:
    "abc"[1.0]
except TypeError:
    print("TypeError")
try:
    "abc"["a"]
except TypeError:
    print("TypeError")
