# Bounds and length are taken by __index__.
# level: language
# needs: functions, classes, exceptions, floats, builtin TypeError, builtin slice
# exercises: evaluate_slice_index
# since: 3.9
class Index:
    def __init__(self, value):
        self.value = value

    def __index__(self):
        return self.value


print(slice(Index(1), Index(-1), Index(2)).indices(Index(9)))
try:
    slice(1.0).indices(1)
except TypeError:
    print("TypeError")
