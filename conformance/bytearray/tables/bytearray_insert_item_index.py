# `bytearray.insert` accepts an object with `__index__` as its item.
# level: language
# needs: functions, classes, bytes, builtin bytearray
# exercises: _getbytevalue
# since: 3.9
class Index:
    def __index__(self):
        return 45
data = bytearray(b"abc")
print(data.insert(1, Index()))
print(data)
