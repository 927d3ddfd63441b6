# An index is scaled by the step.
# level: language
# needs: functions, classes, exceptions, floats, builtin IndexError, builtin TypeError, builtin range
# exercises: compute_range_item
# since: 3.9
class Index:
    def __init__(self, value):
        self.value = value

    def __index__(self):
        return self.value


r = range(10, 0, -3)
print(r[0], r[3], r[-1], r[-4], r[Index(1)])
try:
    r[4]
except IndexError:
    print("IndexError")
try:
    r[-5]
except IndexError:
    print("IndexError")
try:
    r[1.0]
except TypeError:
    print("TypeError")
