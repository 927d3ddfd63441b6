# `bytearray.find` accepts an object with `__buffer__` as its pattern.
# level: language
# needs: functions, classes, bytes, builtin bytearray, builtin memoryview
# exercises: bytearray_find_impl
# since: 3.12
class Exporter:
    def __buffer__(self, flags):
        return memoryview(b"bc")
print(bytearray(b"abc").find(Exporter()))
