# A wrong needle is reported before the bounds are converted.
# level: detail
# needs: functions, classes, exceptions, builtin TypeError
# exercises: unicode_find_impl
# since: 3.13
class LoudIndex:
    def __init__(self, value):
        self.value = value

    def __index__(self):
        print("index", self.value)
        return self.value


"a".find("a", LoudIndex(0), LoudIndex(1))
try:
    "a".find(1, LoudIndex(0))
except TypeError as e:
    print(e)
try:
    "a".startswith(1, LoudIndex(0))
except TypeError as e:
    print(e)
