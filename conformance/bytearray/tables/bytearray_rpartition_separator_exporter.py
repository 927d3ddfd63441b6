# `bytearray.rpartition` accepts an object with `__buffer__` as its separator.
# level: language
# needs: functions, classes, bytes, builtin bytearray, builtin memoryview
# exercises: bytearray_rpartition_impl
# since: 3.12
class Exporter:
    def __buffer__(self, flags):
        return memoryview(b"--")
print(bytearray(b"a---b").rpartition(Exporter()))
