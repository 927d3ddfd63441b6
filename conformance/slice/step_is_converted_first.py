# The step is converted before the start and the stop.
# level: detail
# needs: functions, classes, builtin slice
# exercises: PySlice_Unpack
# since: 3.9
class LoudIndex:
    def __init__(self, value):
        self.value = value

    def __index__(self):
        print("index", self.value)
        return self.value


s = slice(LoudIndex(0), LoudIndex(2), LoudIndex(1))
"abc"[s]
s.indices(LoudIndex(3))
