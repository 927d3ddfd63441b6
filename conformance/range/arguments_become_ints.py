# Arguments are stored as plain ints.
# level: language
# needs: functions, classes, builtin range
# exercises: range_from_array
# since: 3.10
class Index:
    def __init__(self, value):
        self.value = value

    def __index__(self):
        return self.value


r = range(False, Index(5), True)
print(r.start, r.stop, r.step)
