# Any iterable of small ints makes bytes.
# level: language
# needs: functions, classes, builtin bytes, builtin range
# exercises: _PyBytes_FromIterator
# since: 3.9
class Index:
    def __init__(self, value):
        self.value = value

    def __index__(self):
        return self.value


print(bytes([1, 255]), bytes((65, Index(66))), bytes(range(3)), bytes({7: 0}))
