# `bytearray.extend` accepts an object with only `__getitem__` as its source.
# level: language
# needs: functions, classes, bytes, builtin bytearray
# exercises: bytearray_extend_impl
# since: 3.9
class Items:
    def __getitem__(self, index):
        return [100, 101][index]
data = bytearray(b"abc")
print(data.extend(Items()))
print(data)
