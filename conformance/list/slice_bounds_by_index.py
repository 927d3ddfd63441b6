# Slice bounds may have __index__, but not be floats.
# level: language
# needs: functions, classes, exceptions, floats, slices, builtin TypeError
# exercises: PySlice_Unpack
# since: 3.9
class Index:
    def __init__(self, value):
        self.value = value

    def __index__(self):
        return self.value


a = [0, 1, 2, 3]
a[Index(1) : Index(3)] = [9]
print(a[:: Index(-1)])
try:
    a[1.0:]
except TypeError:
    print("TypeError")
