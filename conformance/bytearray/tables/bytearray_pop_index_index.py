# `bytearray.pop` accepts an object with `__index__` as its index.
# level: language
# needs: functions, classes, bytes, builtin bytearray
# exercises: bytearray_pop_impl
# since: 3.9
class Index:
    def __index__(self):
        return 1
data = bytearray(b"abc")
print(data.pop(Index()))
print(data)
