# A slice lets go of its step, then its start, then its stop.
# level: detail
# needs: functions, classes, finalizers, builtin slice
# exercises: slice_dealloc
# since: 3.9
class M:
    def __init__(self, name):
        self.name = name
    def __del__(self):
        print(self.name)
slice(M("start"), M("stop"), M("step"))
