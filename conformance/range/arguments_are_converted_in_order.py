# Start, stop and step are converted once each, in order.
# level: detail
# needs: functions, classes, builtin list, builtin range
# exercises: range_from_array
# since: 3.9
class LoudIndex:
    def __init__(self, value):
        self.value = value

    def __index__(self):
        print("index", self.value)
        return self.value


r = range(LoudIndex(0), LoudIndex(2), LoudIndex(1))
print(list(r))
