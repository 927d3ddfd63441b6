# `bytearray.insert` accepts an object with `__index__` as its item.
# level: language
# needs:
# exercises: _getbytevalue
# since:
class Index:
    def __index__(self):
        return 45
data = bytearray(b"abc")
print(data.insert(1, Index()))
print(data)
