# `bytearray.remove` accepts an object with `__index__` as its item.
# level: language
# needs: functions, classes, bytes, builtin bytearray
# exercises: bytearray_remove_impl
# since: 3.9
class Index:
    def __index__(self):
        return 98
data = bytearray(b"abc")
print(data.remove(Index()))
print(data)
