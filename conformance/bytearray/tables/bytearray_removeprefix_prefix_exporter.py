# `bytearray.removeprefix` accepts an object with `__buffer__` as its prefix.
# level: language
# needs: functions, classes, bytes, builtin bytearray, builtin memoryview
# exercises: bytearray_removeprefix_impl
# since: 3.12
class Exporter:
    def __buffer__(self, flags):
        return memoryview(b"ab")
print(bytearray(b"abc").removeprefix(Exporter()))
