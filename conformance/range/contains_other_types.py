# Other objects are compared with each member.
# level: language
# needs: functions, classes, floats, builtin range
# exercises: range_contains
# since: 3.9
class Index:
    def __init__(self, value):
        self.value = value

    def __index__(self):
        return self.value


class Anything:
    def __eq__(self, other):
        return True


r = range(3)
print(2.0 in r, 1.5 in r, "a" in r, Anything() in r, Index(1) in r)
