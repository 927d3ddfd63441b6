# `bytearray.resize` accepts an object with `__index__` as its size.
# level: language
# needs: functions, classes, bytes, builtin bytearray
# exercises: bytearray_resize_impl
# since: 3.14
class Index:
    def __index__(self):
        return 2
data = bytearray(b"abc")
print(data.resize(Index()))
print(data)
