# The items of extend may have __index__.
# level: language
# needs: functions, classes, slices, builtin bytearray, builtin iter, builtin len, builtin range
# exercises: bytearray_extend_impl
# since: 3.9
class Index:
    def __init__(self, value):
        self.value = value

    def __index__(self):
        return self.value


a = bytearray()
a.extend([Index(97), True])
a.extend(iter(range(40)))
print(a[:3], len(a))
