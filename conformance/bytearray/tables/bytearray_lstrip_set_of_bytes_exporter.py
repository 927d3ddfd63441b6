# `bytearray.lstrip` accepts an object with `__buffer__` as its set of bytes.
# level: language
# needs: functions, classes, bytes, builtin bytearray, builtin memoryview
# exercises: bytearray_lstrip_impl
# since: 3.12
class Exporter:
    def __buffer__(self, flags):
        return memoryview(b"ab")
print(bytearray(b"babc").lstrip(Exporter()))
