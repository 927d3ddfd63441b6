# `bytearray.extend` accepts an object with `__buffer__` as its bytes.
# level: language
# needs: functions, classes, bytes, builtin bytearray, builtin memoryview
# exercises: bytearray_extend_impl
# since: 3.12
class Exporter:
    def __buffer__(self, flags):
        return memoryview(b"de")
data = bytearray(b"abc")
print(data.extend(Exporter()))
print(data)
